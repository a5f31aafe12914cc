#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include <gallai/formats/doubt.hpp>

/// Refusals that help. A rule that cannot read a file names the readings that it has in mind, and
/// each is tried before it is offered.
namespace gallai::formats {

/// Throws a ReadingDoubt with the place and the cause, whose offers are yet to be tried.
[[noreturn]] void doubt_line(std::string_view source, std::uint64_t line, std::string_view cause,
                             std::vector<Offer> offers);

/// Throws the doubt again, with the first rows of the file's `head`, and with the offers that read
/// the file when `attempt` adds them to the `given` options. An offer that meets a further doubt is
/// completed by each of that one's offers.
[[noreturn]] void refuse_with_offers(const ReadingDoubt& doubt, std::string_view head,
                                     const Options& given,
                                     const std::function<void(const Offer&)>& attempt);

}  // namespace gallai::formats
