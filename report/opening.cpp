#include <gallai/report/opening.hpp>

#include <algorithm>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include <gallai/core/wording.hpp>
#include <gallai/report/sections/builders.hpp>
#include <gallai/report/sections/phrases.hpp>
#include <gallai/report/sections/scaling.hpp>

namespace gallai::report {
namespace {

/// The titles of the sections that are not well, as a sentence; or nothing.
std::string what_is_not_well(const Overview& all) {
  std::vector<std::string> titles;
  for (const Section* row : all.rows) {
    if (row->status >= Status::holds) break;
    titles.push_back(fmt::format("{} ({})", plain(row->title), status_word(row->status)));
  }
  return titles.empty() ? "" : "Not all is well. See: " + some_of(titles) + ".";
}

}  // namespace

void Opening::read(const Entry& entry) {
  if (entry.kind == "bench.scaling" && !entry.params["topic"] && !scaling_) {
    scaling_ = lab::read_scaling(entry);
  }
  if (entry.kind == "verify.mutants") {
    planted_ += entry.result["planted"].count();
    caught_ += entry.result["caught"].count();
  }
  if (entry.kind != "verify" || entry.params["claim"].text() != "geography-equivalence") return;
  const Status status = begin_section(entry, "", Status::holds).status;
  disagreed_ = disagreed_ || status == Status::fails;
  if (status != Status::holds) return;
  agreed_ += entry.result["checked"].count();
  const Field domain = entry.params["domain"];
  if (domain["up_to"] && domain["class"].text() == "all" && !domain["where"] &&
      entry.result["skipped"].text() == "0") {
    listed_up_to_ = std::max(listed_up_to_, domain["up_to"].count());
  }
}

std::string Opening::on_trust() const {
  std::vector<std::string> sentences;
  if (agreed_ > 0 && !disagreed_) {
    sentences.push_back(fmt::format(
        "The fast solver of vertex geography agreed with a search of the game itself from every "
        "start, in {}{}.",
        counted(agreed_, "test graph"),
        listed_up_to_ > 0 ? ", which include every graph with up to " +
                                counted(listed_up_to_, "vertex", "vertices")
                          : ""));
  }
  if (planted_ > 0) {
    sentences.push_back(
        fmt::format("To show that the tests can fail, bugs were planted: they caught {} of {}.",
                    with_commas(caught_), with_commas(planted_)));
  }
  return fmt::to_string(fmt::join(sentences, " "));
}

void Opening::add_to(Document& document) const {
  const Overview all = overview(document);
  if (!scaling_ || all.rows.size() < 2) return;
  Section& opening = document.opening;
  for (std::string paragraph : {what_is_not_well(all), on_trust(),
                                fmt::to_string(fmt::join(scaling_findings(*scaling_), " "))}) {
    if (!paragraph.empty()) opening.blocks.emplace_back(Text(std::move(paragraph)));
  }
  if (scaling_->series.empty()) return;
  add_chart(opening, scaling_chart(*scaling_, scaling_->series.front()));
  const Figure* shown =
      opening.blocks.empty() ? nullptr : std::get_if<Figure>(&opening.blocks.back());
  if (shown == nullptr) return;
  for (Chapter& chapter : document.chapters) {
    for (Section& section : chapter.sections) {
      std::erase_if(section.blocks, [shown](const Block& block) {
        return std::holds_alternative<Figure>(block) &&
               std::get<Figure>(block).script == shown->script;
      });
    }
  }
}

}  // namespace gallai::report
