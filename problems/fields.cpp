#include <gallai/problems/fields.hpp>

#include <utility>

#include <gallai/problems/check/records.hpp>
#include <gallai/records/record.hpp>

namespace gallai::problems {
namespace {

/// An object that grows copies its values, so it starts with room for any answer's fields.
Json roomy_object() {
  constexpr std::size_t most_fields = 16;
  Json object = Json::object();
  object.get_ref<Json::object_t&>().reserve(most_fields);
  return object;
}

class JsonFields final : public Fields {
 public:
  JsonFields(const Instance* graph, Lists lists) : graph_(graph), lists_(lists) {}

  void nothing(Name name) override { put(name, nullptr); }
  void flag(Name name, bool value) override { put(name, value); }
  void count(Name name, std::uint64_t value) override { put(name, value); }
  void text(Name name, std::string_view value) override { put(name, value); }
  void whole(Name name, const BigInteger& value) override { put(name, value.get_str()); }
  void fraction(Name name, const Rational& value) override { put(name, value.get_str()); }
  void vertex(Name name, Vertex value) override { put(name, graph_->name(value)); }
  void vertices(Name name, std::span<const Vertex> value) override {
    put(name, graph_->names(value));
  }
  void edges(Name name, std::span<const Edge> value) override {
    put(name, named_edges_json(*graph_, value, lists_));
  }
  void list(Name name, const Contents& contents) override { nest(name, Json::array(), contents); }
  void group(Name name, const Contents& contents) override { nest(name, roomy_object(), contents); }

  [[nodiscard]] Json take() { return std::move(current_); }

 private:
  void put(Name name, Json value) {
    (current_.is_array() ? current_.emplace_back() : current_[name]) = std::move(value);
  }

  void nest(Name name, Json empty, const Contents& contents) {
    Json outer = std::exchange(current_, std::move(empty));
    const Lists outer_lists = std::exchange(lists_, Lists::expanded);
    contents();
    lists_ = outer_lists;
    put(name, std::exchange(current_, std::move(outer)));
  }

  const Instance* graph_;
  Lists lists_;
  Json current_ = roomy_object();
};

}  // namespace

void Fields::trouble(bool unknown, std::string_view disagreement) {
  if (!disagreement.empty()) {
    text("status", "fails");
    text("disagreement", disagreement);
  } else if (unknown) {
    text("status", "unknown");
  }
}

Json fields_json(const FieldWriter& write, const Instance* graph, Lists lists) {
  JsonFields fields(graph, lists);
  write(fields);
  return fields.take();
}

}  // namespace gallai::problems
