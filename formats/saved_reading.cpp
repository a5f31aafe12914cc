#include <gallai/formats/saved_reading.hpp>

#include <utility>

#include <gallai/records/option_json.hpp>
#include <gallai/records/record.hpp>

namespace gallai {

Json reading_json(ReadOptions options) { return options_json(options_of(options)); }

ReadOptions reading_from_json(const Json& saved, ReadOptions given) {
  const Json own = reading_json(given);
  ReadOptions all{.on_note = std::move(given.on_note)};
  set_options(options_of(all), saved);
  // An option that is given also replaces the saved one that it contradicts.
  if (given.bipartite == true) all.adjacency = false;
  if (given.adjacency) all.bipartite.reset();
  if (given.directed) all.undirected = false;
  set_options(options_of(all), own);
  return all;
}

void save_reading(const Provenance& provenance, Record& record) {
  record.params["reading"] = reading_json(provenance.reading);
  if (!provenance.notes.empty()) record.input["notes"] = provenance.notes;
}

ReadOptions restored_reading(const Record& record, ReadOptions given) {
  if (!record.params.contains("reading")) return given;
  return reading_from_json(record.params["reading"], std::move(given));
}

}  // namespace gallai
