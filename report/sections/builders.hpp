#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <vector>

#include <gallai/records/field.hpp>
#include <gallai/report/document.hpp>

/// Turns records into sections. Each file TOPIC_sections.cpp adds the builders for its kinds.
namespace gallai::report {

/// It gets the records of its kind that one command wrote, in their order.
using Builder = std::function<std::vector<Section>(std::span<const Entry>)>;

/// By the records' `kind`.
using Builders = std::map<std::string, Builder, std::less<>>;

/// A builder that makes one section of each record.
[[nodiscard]] Builder one_each(std::function<Section(const Entry&)> build);

/// The same for a solved problem. `describe` gets a section that says whether methods disagreed or
/// a limit ran out, and after it comes what vouches for the result.
[[nodiscard]] Builder solved(void (*describe)(Section&, const Entry&));

/// The records of a file. Google Benchmark's JSON becomes one record of the kind "benchmark", with
/// the list of its runs as `result.benchmarks`. Throws InputError.
[[nodiscard]] std::vector<Record> read_records(const std::string& path);

/// The sections for some records. A kind without a builder gets a list of its fields. Throws
/// InputError for a damaged record.
[[nodiscard]] std::vector<Section> sections_for(std::span<const Entry> entries);

/// For each solved problem a section with its question, and no trace of the answer. Throws
/// InputError for a record of another kind.
[[nodiscard]] std::vector<Section> questions_for(std::span<const Entry> entries);

/// A sentence on the version and the machine that made the record.
[[nodiscard]] std::string made_by(const Entry& entry);

/// A section with the record's provenance and status. It has the status `if_well` only if nothing
/// in the record tells of a failure or an open end, whatever its `status` says.
[[nodiscard]] Section begin_section(const Entry& entry, Text title, Status if_well);

}  // namespace gallai::report
