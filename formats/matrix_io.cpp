#include <gallai/formats/matrix_io.hpp>

#include <fmt/core.h>

#include <gallai/core/wording.hpp>
#include <gallai/formats/payoff/codecs.hpp>
#include <gallai/formats/text/text_file.hpp>
#include <gallai/formats/text/text_stream.hpp>

namespace gallai {
namespace formats {

void PayoffFile::refuse(std::uint64_t line, std::string_view cause) const {
  refuse_line(source, line, cause);
}

void PayoffFile::refuse_size(std::uint64_t line) const {
  refuse(line, fmt::format("the game is beyond the limit of {} payoffs", with_commas(max_payoffs)));
}

void PayoffFile::note(std::string_view remark) const {
  if (options.on_note) options.on_note(fmt::format("{}: {}", source, remark));
}

void PayoffFile::hold(const Rational& payoff, std::uint64_t line) {
  payoff_bytes += bytes_of(payoff);
  if (payoff_bytes > max_payoff_bytes) {
    refuse(line,
           fmt::format("the payoffs are beyond the limit of {} MiB", max_payoff_bytes >> 20U));
  }
}

}  // namespace formats

namespace {

MatrixGame read_game(formats::TextStream stream, const MatrixReadOptions& options) {
  const std::string text = stream.take_rest();
  formats::PayoffFile file{text, stream.name(), options};
  const bool nfg = options.format ? options.format == MatrixFormat::nfg : formats::is_nfg(text);
  return nfg ? formats::read_nfg(file) : formats::read_payoff_table(file);
}

}  // namespace

MatrixGame read_matrix_game(const std::string& path, const MatrixReadOptions& options) {
  return read_game(formats::TextStream::of_file(path, {options.encoding, options.on_note}),
                   options);
}

MatrixFile read_matrix_file(const std::string& path, const MatrixReadOptions& options) {
  return {read_matrix_game(path, options), options, {}};
}

MatrixGame parse_matrix_game(std::string_view bytes, const std::string& source,
                             const MatrixReadOptions& options) {
  return read_game(
      formats::TextStream::of_bytes(bytes, source, {options.encoding, options.on_note}), options);
}

std::string matrix_game_text(const MatrixGame& game, MatrixFormat format) {
  if (format == MatrixFormat::nfg) return formats::nfg_text(game);
  return formats::payoff_table_text(game, format == MatrixFormat::tsv ? '\t' : ',');
}

}  // namespace gallai
