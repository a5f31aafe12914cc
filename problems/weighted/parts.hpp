#pragma once

#include <initializer_list>

#include <gallai/problems/description.hpp>
#include <gallai/problems/weighted.hpp>

/// What matching, geography and cover do instead when their graph has weights or costs. Their
/// records then have `params.weighted`.
namespace gallai::problems {

[[nodiscard]] Solution weighted_matching_solution(const Request& request);
[[nodiscard]] Solution scored_game_solution(const Request& request, ScoredOptions options);
[[nodiscard]] Solution cheapest_cover_solution(const Request& request,
                                               const CoverConstraints& constraints);

[[nodiscard]] Picture saved_scored_picture(const Entry& entry, const RawGraph& graph);

void play_scored_game(const Instance& instance, Vertex start, const PlayOptions& options);

void weighted_matching_fields(const WeightedMatchingAnswer& answer, Fields& out);
void cheapest_cover_fields(const CheapestCoverAnswer& answer, Fields& out);

Verdict check_weighted_matching_record(const Instance& instance, const Record& record);
Verdict check_cheapest_cover_record(const Instance& instance, const Record& record,
                                    const CoverConstraints& constraints);

/// Throws InputError if one of these options is given a value other than the one beside it.
void refuse_with_weights(const Request& request,
                         std::initializer_list<std::pair<const char*, OptionValue>> defaults);

}  // namespace gallai::problems
