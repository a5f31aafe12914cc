#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include <gallai/records/record.hpp>
#include <gallai/report/document.hpp>
#include <gallai/report/report.hpp>

namespace gallai::report {

/// Turns files of records into pandoc's blocks, and keeps their figures and their findings.
class Composer {
 public:
  /// `form` is as `pandoc::write` takes it, and the names of the figures begin with `stem`.
  Composer(const ReportOptions& options, std::string form, std::string stem);

  /// Everything that there is to say of the file's records.
  [[nodiscard]] Json sections(const std::string& file);

  /// One of their figures or tables: "figure", "table:2", or with no `choice` the first figure or
  /// else the first table. These two throw InputError if there is no such thing.
  [[nodiscard]] const Block& exhibit(const std::string& file, const std::string& choice);

  /// A field of the first record, such as "result.rows.-1.graphs", or its "finding".
  [[nodiscard]] Text value(const std::string& file, const std::string& path);

  /// An empty division, for a figure that cannot be had.
  [[nodiscard]] Json block(const Block& content, Status status = Status::computed);

  /// The name beside the report for a copy of the author's image; or nothing if it cannot be shown.
  [[nodiscard]] std::string image(const std::string& file);

  /// Adds the verdict. A paper, which quotes records, gets only alarms, and a list of its records.
  [[nodiscard]] WrittenReport conclude(Json& document);

  /// By the names of their files.
  [[nodiscard]] const std::map<std::string, std::string>& images() const { return images_; }

 private:
  struct Source {
    std::string file;
    Record first;
    std::vector<Section> sections;
  };
  struct Finding {
    Status status;
    Json words;
  };

  [[nodiscard]] Source load(const std::string& file) const;
  const Source& quoted(const std::string& file);
  Json section(const Section& section);
  Json figure(const Figure& content, Status status);
  std::string keep(std::string image, const std::string& format);
  [[nodiscard]] std::string headline() const;
  Json verdict(Status worst);
  [[nodiscard]] Json list_of_sources() const;

  const ReportOptions& options_;
  std::string form_;
  std::string stem_;
  std::vector<Source> quoted_;
  std::vector<Finding> findings_;
  std::map<std::string, std::string> images_;
  std::map<std::string, std::uint64_t> missing_;  // The figures left out, by cause.
};

}  // namespace gallai::report
