#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include <gallai/cli/command.hpp>
#include <gallai/core/instance.hpp>
#include <gallai/formats/graph_io.hpp>

namespace gallai::cli {

/// The flags that say how to read a graph.
class ReadFlags {
 public:
  void add_to(Command& command);

  /// The options that the flags ask for. The reader's notes go to standard error.
  [[nodiscard]] ReadOptions options() const;

 private:
  ReadOptions options_;
};

/// One graph of a file, as a `solve` command meets it.
struct GraphInFile {
  Instance instance;
  GraphFormat format;
  std::optional<std::uint64_t> number;  ///< From 1, if the file holds several graphs.
  const Provenance& provenance;

  /// "Graph 2: " if the file holds several.
  [[nodiscard]] std::string heading() const;
};

/// The argument FILE, with the flags for reading it.
struct GraphFileFlags {
  std::string path = "-";
  ReadFlags reading;

  void add_to(Command& command);

  /// Calls `solve` for each graph of the file, and gives the worst of its exit codes.
  [[nodiscard]] ExitCode for_each(const std::function<ExitCode(const GraphInFile&)>& solve) const;
};

}  // namespace gallai::cli
