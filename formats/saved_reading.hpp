#pragma once

#include <gallai/formats/graph_io.hpp>
#include <gallai/records/record_fwd.hpp>

/// How the options that a file was read with stand in records.
namespace gallai {

/// An object with a field for each option that is set.
[[nodiscard]] Json reading_json(ReadOptions options);

/// The inverse: `given`, with whatever it leaves unsaid taken from `saved`. Throws InputError
/// for a field of the wrong type, or with an unknown value.
[[nodiscard]] ReadOptions reading_from_json(const Json& saved, ReadOptions given = {});

/// Keeps the whole reading in the record's `params.reading`, and any notes in `input.notes`.
void save_reading(const Provenance& provenance, Record& record);

/// `given`, completed from the record's `params.reading`.
[[nodiscard]] ReadOptions restored_reading(const Record& record, ReadOptions given = {});

}  // namespace gallai
