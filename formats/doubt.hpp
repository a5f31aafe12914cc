#pragma once

#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include <gallai/core/error.hpp>
#include <gallai/core/option.hpp>

namespace gallai {

/// One way to read a file.
struct Offer {
  std::string meaning;  ///< Such as "line 1 is a header".

  /// What to give beside the options of the refused reading, by their names in `options_of`.
  std::vector<std::pair<std::string, OptionValue>> settings;

  /// Sets these among the `options`.
  void apply(const Options& options) const;

  /// The settings as the front end's users type them. `options` tells their types.
  [[nodiscard]] std::string spelt(const Options& options) const;
};

/// The refusal of a file that no rule reads, or that has several readings. Its message has the
/// cause, the file's first rows and the offers.
class ReadingDoubt : public InputError {
 public:
  ReadingDoubt(const std::string& message, std::vector<Offer> offers)
      : InputError(message), offers_(std::make_shared<std::vector<Offer>>(std::move(offers))) {}

  /// The likeliest first.
  [[nodiscard]] const std::vector<Offer>& offers() const { return *offers_; }

 private:
  std::shared_ptr<const std::vector<Offer>> offers_;  // Copying an exception must not throw.
};

/// Throws the doubt again, with the first rows of the file's `head`, and with the offers that read
/// the file when `attempt` adds them to the `given` options. An offer that meets a further doubt is
/// completed by each of that one's offers.
[[noreturn]] void refuse_with_offers(const ReadingDoubt& doubt, std::string_view head,
                                     const Options& given,
                                     const std::function<void(const Offer&)>& attempt);

}  // namespace gallai
