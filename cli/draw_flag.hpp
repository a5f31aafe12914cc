#pragma once

#include <functional>
#include <optional>
#include <string>

#include <gallai/cli/printer.hpp>
#include <gallai/core/error.hpp>
#include <gallai/report/figures/figures.hpp>

namespace gallai::cli {

/// `--draw FILE`.
class DrawFlag {
 public:
  void add_to(Command& command) {
    command.add(value("draw", "FILE", path_,
                      "Draw the result too, as .svg, .pdf, .png, .tex (TikZ) or .dot"));
  }

  explicit operator bool() const { return path_.has_value(); }

  /// Refuses a picture that could not be made, before any work is spent on it.
  void check(bool several_graphs) const {
    if (!path_) return;
    if (several_graphs) throw InputError("--draw takes one graph, and here are several");
    report::require_drawable(*path_);
  }

  void draw(const RawGraph& graph, const problems::Picture& picture,
            const std::function<Record()>& record) const {
    if (!report::write_picture(graph, picture, record, *path_)) {
      note("the graph is too large to draw, so the picture is a summary");
    }
  }

 private:
  std::optional<std::string> path_;
};

}  // namespace gallai::cli
