#pragma once

#include <initializer_list>

#include <gallai/problems/description.hpp>
#include <gallai/problems/weighted.hpp>

/// What matching and geography do instead when their graph has weights.
namespace gallai::problems {

[[nodiscard]] Solution weighted_matching_solution(const Request& request);
[[nodiscard]] Solution scored_game_solution(const Request& request, ScoredOptions options);

[[nodiscard]] Picture saved_scored_picture(const Entry& entry, const RawGraph& graph);

void play_scored_game(const Instance& instance, Vertex start, const PlayOptions& options);

void weighted_matching_fields(const WeightedMatchingAnswer& answer, Fields& out);

/// A record with `params.weighted`, which also stands for costs.
[[nodiscard]] Record weighted_record(std::string kind, const Instance& graph, Json params,
                                     const FieldWriter& fields, double solve_seconds);

/// Throws InputError if one of these options is given a value other than the one beside it.
void refuse_with_weights(const Request& request,
                         std::initializer_list<std::pair<const char*, OptionValue>> defaults);

}  // namespace gallai::problems
