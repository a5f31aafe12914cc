#include <gallai/laboratory/campaign/checkpoint.hpp>

#include <algorithm>
#include <filesystem>

#include <fmt/core.h>

#include <gallai/core/error.hpp>
#include <gallai/core/option.hpp>
#include <gallai/core/random.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/formats/text/text_file.hpp>
#include <gallai/laboratory/campaign/older_runs.hpp>
#include <gallai/laboratory/results/saved.hpp>
#include <gallai/system/output.hpp>

namespace gallai::lab {
namespace {

std::string checksum_of(const Record& record) {
  std::uint64_t sum = 0;
  for (const Json* part : {&record.params, &record.result}) {
    for (const char c : part->dump(-1, ' ', false, Json::error_handler_t::replace)) {
      sum = mix(sum, static_cast<unsigned char>(c));
    }
  }
  return digest_text(sum);
}

/// Takes out of the identities what the saved ones cannot be held to: the helpers' digest if they
/// lack it or it is `moot`, and without a checksum the other digests and the reading options.
void align_identities(Json& wanted, Record& record, bool moot) {
  Json& saved = record.params;
  const bool has_checksum = !record.input.empty();
  const std::string helpers = std::string("digest of the ") + helpers_digest;
  for (const auto& [name, run] : wanted.items()) {
    if (!saved.contains(name) || !saved[name].contains("domain")) continue;
    Json& old = saved[name];
    if (!has_checksum && !old.contains("digests")) run.erase("digests");
    if (!has_checksum && !old["domain"].contains("reading")) run["domain"].erase("reading");
    if (record.version.starts_with("0.1.")) allow_reading_options(run, old);
    if (!run.contains("digests") || !old.contains("digests") || !old["digests"].is_object())
      continue;
    if (moot) old["digests"].erase(helpers);
    if (!old["digests"].contains(helpers)) run["digests"].erase(helpers);
  }
}

}  // namespace

Checkpoint::Checkpoint(std::span<const Experiment> experiments, const RunOptions& options)
    : path_(options.checkpoint) {
  if (path_ == "-") throw InputError(option("checkpoint") + " needs a file");
  bool runs_users_code = false;
  for (const Experiment& each : experiments) {
    record_.params[each.claim.id] = identity(each.run);
    runs_users_code = runs_users_code || !each.run.digests.empty();
  }
  std::error_code absent;
  if (std::filesystem::file_size(path_, absent) > 0 && !absent)
    load(runs_users_code, options.on_note);
  if (record_.result.empty()) write();  // A file that cannot be written is better known at once.
}

Progress Checkpoint::progress(const std::string& name) const {
  const Field saved = Field(&record_.result, "result")[name];
  try {
    return saved ? read_progress(saved) : Progress{};
  } catch (const InputError& error) {
    refuse(fmt::format("it is damaged ({})", error.what()));
  }
}

void Checkpoint::save(const std::string& name, const Progress& progress) {
  record_.result[name] = as_json(progress);
  write();
}

void Checkpoint::finish() {
  for (Json& progress : record_.result) progress["finished"] = true;
  write();
}

void Checkpoint::refuse(const std::string& cause) const {
  throw InputError(
      fmt::format("cannot go on from the checkpoint {}: {}; name another file to start afresh",
                  printable(path_), cause));
}

void Checkpoint::load(bool runs_users_code, const NoteListener& on_note) {
  std::vector<Record> records;
  try {
    records = parse_records(read_text(path_), source_name(path_));
  } catch (const InputError& error) {
    refuse(error.what());
  }
  Record& saved = records.front();
  if (records.size() != 1 || saved.kind != record_.kind) refuse("it is not a checkpoint");
  const bool has_checksum = !saved.input.empty();
  if (has_checksum && saved.input.value("checksum", Json()) != checksum_of(saved)) {
    refuse("it is damaged (its checksum is wrong)");
  }
  const bool is_moot =
      runs_users_code && !saved.result.empty() && saved.result.front().contains("finished");
  Json wanted = record_.params;
  align_identities(wanted, saved, is_moot);
  const std::string difference = first_difference(saved.params, wanted);
  if (!difference.empty()) refuse("it is another run's, for " + difference);
  if (is_moot) return on_note(finished_checkpoint_note);
  if (saved.version.starts_with("0.1.") &&
      std::any_of(wanted.begin(), wanted.end(), has_changed_meaning)) {
    return on_note("the expression may have had other values in version " +
                   printable(saved.version) + ", so the run starts afresh");
  }
  if (!has_checksum && wanted != record_.params) {
    on_note(fmt::format(
        "the checkpoint {} is too old to say which program it tested or how its files were read; "
        "if either has changed, delete it",
        printable(path_)));
  }
  record_.result = std::move(saved.result);
}

void Checkpoint::write() {
  record_.input["checksum"] = checksum_of(record_);
  write_file(path_, to_line(record_));
}

}  // namespace gallai::lab
