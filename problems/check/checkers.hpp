#pragma once

#include <stdexcept>
#include <string>

#include <gallai/core/budget.hpp>
#include <gallai/core/instance.hpp>
#include <gallai/core/verdict.hpp>
#include <gallai/records/graph_json.hpp>
#include <gallai/records/record_fwd.hpp>

/// What each problem's check.cpp needs to tie its records to the checkers of proofs/check.
namespace gallai {

/// A result or certificate of the wrong shape. Thrown inside a checker, it becomes a rejection.
class MalformedResult : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// `object[name]`. Throws MalformedResult if it is missing.
[[nodiscard]] const Json& field(const Json& object, const char* name);

/// The beginning of a value's text, for a message.
[[nodiscard]] std::string excerpt(const Json& json);

/// Whether the record's `input` describes this instance, with its names. The order of the edges is
/// free.
Verdict check_input(const Instance& instance, const Record& record,
                    Direction direction = Direction::ignored);

/// Whether the record's `result`, apart from its certificate, is exactly `proved`.
Verdict check_result(const Record& record, const Json& proved);

}  // namespace gallai
