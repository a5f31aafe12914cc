// The libFuzzer target of the parser that the variable GALLAI_PARSER names: a format, "detection"
// or "cells". Any input must be refused with a printable message, or give a sound graph that
// survives a round trip.

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <set>

#include <gallai/core/error.hpp>
#include <gallai/core/weight_numbers.hpp>
#include <gallai/formats/graph_io.hpp>
#include <gallai/formats/text/table_reader.hpp>
#include <gallai/formats/text/unicode.hpp>

namespace gallai {
namespace {

std::string_view parser() {
  static const char* const name = std::getenv("GALLAI_PARSER");
  return name == nullptr ? "detection" : name;
}

void require(bool holds, const char* what) {
  if (holds) return;
  std::fprintf(stderr, "broken promise: %s\n", what);
  std::abort();
}

void check_message(std::string_view message) {
  require(std::ranges::none_of(message, [](char c) { return c >= 0 && c < ' ' && c != '\n'; }) &&
              formats::is_utf8(message),
          "a message is printable");
}

/// The last byte of an input chooses the options, and a line break leaves them all unset.
ReadOptions options_for(char last) {
  const auto bit = [bits = last ^ '\n'](int i) { return (bits >> i & 1) != 0; };
  ReadOptions options{.directed = bit(0), .multigraph = bit(1), .adjacency = bit(2)};
  options.weighted = bit(1) && bit(2) == bit(7);
  if (parser() != "detection") options.format = parse_format(parser());
  if (bit(3)) options.index_base = bit(4) ? 1 : 0;
  if (bit(5)) options.header = bit(6);
  if (bit(7)) options.bipartite = true;
  if (bit(4) && !bit(3)) options.columns = {{bit(6) ? "a" : "3", "1"}};
  if (bit(6) && !bit(5)) options.zeros = bit(0) ? Zeros::edge : Zeros::none;
  if (bit(6) && !bit(5)) options.na = bit(1) ? NotAvailable::name : NotAvailable::missing;
  options.on_note = check_message;
  return options;
}

/// The vertices and the edges by name, in no order.
std::set<std::vector<std::string>> contents(const RawGraph& graph) {
  std::set<std::vector<std::string>> all;
  for (Vertex v = 0; v < graph.vertex_count; ++v) {
    require(all.insert({graph.name(v)}).second, "names are distinct");
  }
  for (std::size_t i = 0; const auto [u, v] : graph.edges) {
    const std::string weight = graph.weights ? weight_text(*graph.weights, i++) : "";
    all.insert({graph.name(u), graph.name(v), weight});
    if (!graph.directed) all.insert({graph.name(v), graph.name(u), weight});
  }
  return all;
}

void check_round_trip(const RawGraph& graph, GraphFormat format) {
  std::string text;
  bool lossless = true;
  write_graph(
      graph, format, [&](std::string_view piece) { text += piece; },
      [&](std::string_view) { lossless = false; });
  try {
    ReadOptions options{.format = format};
    if (graph.weights) options.zeros = Zeros::edge;
    options.weighted = graph.weights && lossless && !graph.edges.empty();
    const RawGraph back = parse_graph(text, options);
    require(back.vertex_count == graph.vertex_count, "the vertices survive");
    require(!lossless || contents(back) == contents(graph), "names, edges and weights survive");
  } catch (const InputError& error) {
    require(false, error.what());
  }
}

void check_graph(const RawGraph& graph, std::size_t choice) {
  const auto left = graph.left_count();
  for (const auto [u, v] : graph.edges) {
    require(std::max(u, v) < graph.vertex_count, "edges end at vertices");
    require(!left || (u < *left) != (v < *left), "edges join the two sides");
  }
  require(!graph.weights || graph.weights->scaled.size() == graph.edges.size(),
          "each edge has a weight");
  if (graph.vertex_count > 300 || graph.edges.size() > 2000) return;
  static const std::vector<std::string> names = format_names();
  check_round_trip(graph, parse_format(names[choice % names.size()]));
}

void check(std::string_view input) {
  if (input.empty()) return;
  try {
    if (parser() == "cells") {
      (void)formats::sheet_of(input, "the text", formats::detect_delimiter(input));
    } else {
      check_graph(parse_graph(input.substr(0, input.size() - 1), options_for(input.back())),
                  input.size());
    }
  } catch (const InputError& error) {
    check_message(error.what());
  }
}

}  // namespace
}  // namespace gallai

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  gallai::check({reinterpret_cast<const char*>(data), size});
  return 0;
}
