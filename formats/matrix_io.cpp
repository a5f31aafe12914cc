#include <gallai/formats/matrix_io.hpp>

#include <gallai/formats/payoff/codecs.hpp>

namespace gallai {
namespace {

MatrixFile read_payoffs(std::string_view text, const std::string& source,
                        const MatrixReadOptions& options) {
  formats::PayoffFile file{formats::TextStream::of_bytes(text, source), options};
  if (!options.format)
    file.options.format = formats::is_nfg(text) ? MatrixFormat::nfg : MatrixFormat::csv;
  MatrixGame game = file.options.format == MatrixFormat::nfg ? formats::read_nfg(file)
                                                             : formats::read_payoff_table(file);
  for (const std::string& note : file.notes()) {
    if (options.on_note) options.on_note(fmt::format("{}: {}", source, note));
  }
  file.options.on_note = nullptr;
  return {std::move(game), std::move(file.options), file.notes()};
}

MatrixFile read_game(formats::TextStream stream, MatrixReadOptions options) {
  const std::string text = stream.take_rest();
  try {
    return read_payoffs(text, stream.name(), options);
  } catch (const ReadingDoubt& doubt) {
    options.on_note = nullptr;
    refuse_with_offers(doubt, text, options_of(options), [&](const Offer& offer) {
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
