#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <gallai/records/record.hpp>
#include <gallai/report/document.hpp>
#include <gallai/system/scratch_folder.hpp>

/// Builds the JSON of a pandoc document, and runs pandoc. Text enters only as nodes, so none is
/// taken for markup. structure.lua and layout.lua give the classes of divisions their meaning.
namespace gallai::report::pandoc {

[[nodiscard]] Json node(std::string_view type, Json content);

/// A "Div" of blocks, or a "Span" of inlines.
[[nodiscard]] Json group(std::string_view type, std::string_view classes, Json content,
                         std::string_view id = {});

/// A "Link" or an "Image".
[[nodiscard]] Json reference(std::string_view type, const Text& text, std::string_view target);

[[nodiscard]] Json inlines(const Text& text);
[[nodiscard]] Json paragraph(const Text& text);
[[nodiscard]] Json verbatim(std::string_view lines);

/// A table with the columns of `head`. Each cell of `rows` is a list of inlines.
[[nodiscard]] Json table(const Table& head, const Json& rows);

/// The document that this Markdown spells. These two throw ProgramError.
[[nodiscard]] Json read(std::string_view markdown);

/// The document as "html", "gfm" or "latex". Its bibliography is in the folder `home`, and its
/// figures are in `scratch`. What pandoc warns of goes to the front of `remarks`.
[[nodiscard]] std::string write(const Json& document, const std::string& form,
                                const std::string& home, ScratchFolder& scratch,
                                std::vector<std::string>& remarks);

}  // namespace gallai::report::pandoc
