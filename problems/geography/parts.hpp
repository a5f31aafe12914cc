#pragma once

#include <array>
#include <string_view>

#include <gallai/problems/description.hpp>
#include <gallai/problems/geography.hpp>

/// What the files of this folder share.
namespace gallai {

/// In the order of the enumerators.
inline constexpr std::array<std::string_view, 5> geography_methods{"auto", "fast", "kuhn", "brute",
                                                                   "both"};

[[nodiscard]] Options options_of(GeographyOptions& options,
                                 const problems::VertexOptions& vertices);

/// Throws InputError unless the token can stand on `start` once the `visited` are deleted.
void require_position(const Instance& instance, std::optional<Vertex> start,
                      std::span<const Vertex> visited);

void explanation_fields(const GeographyExplanation& explanation, problems::Fields& out);
void geography_fields(const GeographyOptions& options, const GeographyAnswer& answer,
                      problems::Fields& out);

[[nodiscard]] Record geography_record(Lists lists, const Instance& instance,
                                      const GeographyOptions& options,
                                      const GeographyAnswer& answer);

[[nodiscard]] problems::Picture geography_picture(const GeographyOptions& options,
                                                  const GeographyAnswer& answer);
[[nodiscard]] problems::Picture saved_geography_picture(const Entry& entry, const RawGraph& graph);

Verdict check_geography_record(const Instance& instance, const Record& record);

}  // namespace gallai
