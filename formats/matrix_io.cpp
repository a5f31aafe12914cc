#include <gallai/formats/matrix_io.hpp>

#include <utility>

#include <fmt/core.h>

#include <gallai/core/wording.hpp>
#include <gallai/formats/payoff/codecs.hpp>
#include <gallai/formats/rules/refusal.hpp>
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

void PayoffFile::doubt(std::uint64_t line, std::string_view cause,
                       std::vector<Offer> offers) const {
  doubt_line(source, line, cause, std::move(offers));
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

MatrixFile read_payoffs(std::string_view text, const std::string& source,
                        const MatrixReadOptions& options) {
  formats::PayoffFile file{text, source, options};
  file.options.format =
      options.format.value_or(formats::is_nfg(text) ? MatrixFormat::nfg : MatrixFormat::csv);
  MatrixGame game = file.options.format == MatrixFormat::nfg ? formats::read_nfg(file)
                                                             : formats::read_payoff_table(file);
  for (const std::string& note : file.notes) {
    if (options.on_note) options.on_note(fmt::format("{}: {}", source, note));
  }
  file.options.on_note = nullptr;
  return {std::move(game), std::move(file.options), std::move(file.notes)};
}

MatrixFile read_game(formats::TextStream stream, MatrixReadOptions options) {
  const std::string text = stream.take_rest();
  try {
    return read_payoffs(text, stream.name(), options);
  } catch (const ReadingDoubt& doubt) {
    options.on_note = nullptr;
    formats::refuse_with_offers(doubt, text, options_of(options), [&](const Offer& offer) {
      MatrixReadOptions trial = options;
      offer.apply(options_of(trial));
      (void)read_payoffs(text, stream.name(), trial);
    });
  }
}

}  // namespace

MatrixFile read_matrix_file(const std::string& path, const MatrixReadOptions& options) {
  return read_game(formats::TextStream::of_file(path, options.encoding), options);
}

MatrixGame read_matrix_game(const std::string& path, const MatrixReadOptions& options) {
  return read_matrix_file(path, options).game;
}

MatrixGame parse_matrix_game(std::string_view bytes, const std::string& source,
                             const MatrixReadOptions& options) {
  return read_game(formats::TextStream::of_bytes(bytes, source, options.encoding), options).game;
}

std::string matrix_game_text(const MatrixGame& game, MatrixFormat format) {
  if (format == MatrixFormat::nfg) return formats::nfg_text(game);
  return formats::payoff_table_text(game, format == MatrixFormat::tsv ? '\t' : ',');
}

}  // namespace gallai
