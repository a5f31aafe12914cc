-- A pandoc filter that sets a report's divisions as HTML, as GitHub's Markdown or as LaTeX.
-- A "figure" holds an image and a caption; a "table" or a "listing" holds a caption and its matter.

local stringify = pandoc.utils.stringify
local Blocks, Inlines = pandoc.Blocks, pandoc.Inlines

-- A column with a longer cell than this is prose, and wraps.
local LONGEST_LABEL = 44

local function rows_of(tbl)
  local rows = pandoc.List(tbl.head.rows):clone()
  for _, body in ipairs(tbl.bodies) do rows:extend(body.body) end
  return rows
end

-- The characters in each column's longest cell.
local function measure(tbl)
  local lengths = {}
  for _, row in ipairs(rows_of(tbl)) do
    for i, cell in ipairs(row.cells) do
      lengths[i] = math.max(lengths[i] or 0, utf8.len(stringify(cell.contents)))
    end
  end
  return lengths
end

local function read_beside(name)
  local file = assert(io.open(PANDOC_SCRIPT_FILE:match(".*/") .. name))
  local text = file:read("a")
  file:close()
  return text
end

local function demote(header)
  header.level = header.level + 1
  return header
end

local figures = 0

local function number_caption(div)
  if div.classes[1] ~= "figure" then return end
  figures = figures + 1
  local caption = div.content[2].content[1]
  caption.content = Inlines { pandoc.Strong("Figure " .. figures .. "."), pandoc.Space() } .. caption.content
  return div
end

local html = { Header = demote }

-- Its ids become its own. It shrinks with the page only as far as its text stays legible.
local function inline_svg(name)
  local svg = read_beside(name):gsub("<!%-%-.-%-%->", "")
  local root, content = svg:match("(<svg.->)(.*)")
  local box = root:match('viewBox="(.-)"')
  local width = tonumber(box:match("%S+ %S+ (%S+)"))
  local prefix = "%0" .. name:match("(%d+)%.svg$") .. "-"
  content = content:gsub("<title>.-</title>", ""):gsub("<desc>.-</desc>", ""):gsub("<.->", function(tag)
    return (tag:gsub("%sid=[\"']", prefix):gsub("href=[\"']#", prefix):gsub("url%(#", prefix))
  end)
  return ('<svg viewBox="%s" style="width:%.0fpx;min-width:%.0fpx">%s'):format(
    box, 1.15 * width, math.min(0.48 * width, 736), content)
end

function html.Image(image)
  if image.classes[1] == "made" then return pandoc.RawInline("html", inline_svg(image.src)) end
end

function html.CodeBlock(block) return pandoc.CodeBlock(block.text) end

function html.Div(div)
  if div.classes[1] == "figure" then div.content[1] = pandoc.Div(div.content[1], { class = "scroll" }) end
  return div
end

function html.Table(tbl)
  local rigid = true
  for i, length in ipairs(measure(tbl)) do
    local alignment = tbl.colspecs[i][1]
    if length > LONGEST_LABEL then
      alignment, rigid = "AlignDefault", false
    elseif alignment == "AlignDefault" then
      alignment = "AlignLeft"
    end
    tbl.colspecs[i] = { alignment }
  end
  return pandoc.Div(tbl, { class = rigid and "scroll rigid" or "scroll" })
end

local gfm = { Header = demote }

function gfm.Span(span) return span.content end

function gfm.Link(link)
  if link.classes[1] == "made" then return link.content end
end

-- Some readers let a tag out of a code span, and a bar would end a table's cell.
function gfm.Code(code)
  if code.text:find("|") or code.text:find("<[^ =%d]") then return Inlines(code.text) end
end

function gfm.Image(image) return pandoc.Image(image.caption, image.src) end

function gfm.Div(div)
  return div.content
end

-- pandoc would pad every cell to the length of the longest.
function gfm.Table(tbl)
  local text = pandoc.write(pandoc.Pandoc { tbl }, "gfm", { wrap_text = "wrap-none" })
  return pandoc.RawBlock("markdown", (text:gsub("  +", " "):gsub("%-%-%-%-+([:|])", "---%1")))
end

function gfm.Pandoc(doc)
  doc.blocks:insert(1, pandoc.Header(1, Inlines(doc.meta.title)))
  return doc
end

local latex = {}

local function tex(text) return pandoc.RawInline("latex", text) end

local function between(before, blocks, after)
  return Blocks { pandoc.RawBlock("latex", before) } .. Blocks(blocks) .. { pandoc.RawBlock("latex", after) }
end

local function command(name, inlines) return Inlines { tex(name .. "{") } .. inlines .. { tex("}") } end

-- A word that could be too long for a column may break after every few characters.
local function breakable(element)
  if not element.text:find(("[^ ]"):rep(24)) then return nil end
  local pieces = Inlines {}
  for piece in element.text:gsub(utf8.charpattern:rep(4), "%0\n"):gmatch("[^\n]+") do
    pieces:extend { pandoc[element.t](piece), tex("\\allowbreak{}") }
  end
  return pieces
end
latex.Str, latex.Code = breakable, breakable

-- Lines of code wrap, as those of `verbatim` would not.
function latex.CodeBlock(block)
  local lines = Blocks {}
  for line in (block.text .. "\n"):gmatch("(.-)\n") do
    lines:insert(pandoc.Para(Inlines { tex("\\strut{}"), pandoc.Code(line) }:walk { Code = breakable }))
  end
  return between("{\\raggedright\\parskip=0pt", lines, "}")
end

function latex.Span(span)
  if span.classes[1] == "status" then return command("\\textcolor{" .. span.classes[2] .. "}", span.content) end
end

function latex.Image(image)
  if image.classes[1] == "made" then return tex("\\fitted{\\includegraphics[scale=.62]{" .. image.src .. "}}") end
end

-- Only the prose wraps, in the width that the other columns leave. A short table stays on one page
-- and shrinks to its width, which pandoc's own tables cannot.
function latex.Table(tbl)
  local LINE, GAP, MOST_ROWS_UNBROKEN = 100, 2, 32 -- A line and a gap are in characters.
  local lengths, free, prose, types = measure(tbl), LINE, 0, ""
  for _, length in ipairs(lengths) do
    free = free - GAP - (length > LONGEST_LABEL and 0 or length)
    if length > LONGEST_LABEL then prose = prose + 1 end
  end
  for i, length in ipairs(lengths) do
    types = types .. (length > LONGEST_LABEL and ("P{%.2f}"):format(math.max(0.2, free / prose / LINE))
      or ({ AlignRight = "r", AlignCenter = "c" })[tbl.colspecs[i][1]] or "l")
  end
  local rows = rows_of(tbl)
  local whole = #rows <= (prose > 0 and 6 or MOST_ROWS_UNBROKEN)
  local made = Inlines { tex((whole and "\\begin{whole}{@{}%s@{}}" or "\\begin{longtable}{@{}%s@{}}"):format(types) .. "\\toprule\n") }
  for number, row in ipairs(rows) do
    for i, cell in ipairs(row.cells) do
      made:extend(Inlines { tex(i > 1 and " & " or "{}") } .. pandoc.utils.blocks_to_inlines(cell.contents))
    end
    local rule = number == #tbl.head.rows and (whole and "\\midrule" or "\\midrule\\endhead")
    made:insert(tex(" \\\\" .. (rule or prose > 0 and number < #rows and "\\addlinespace[.3em]" or "") .. "\n"))
  end
  made:insert(tex("\\bottomrule\\end{" .. (whole and "whole" or "longtable") .. "}"))
  return pandoc.Div(pandoc.Plain(made), { class = whole and "whole" or "long" })
end

function latex.Div(div)
  local kind, content = div.classes[1], div.content
  if kind == "figure" then
    local caption = pandoc.Plain(command("\\caption", content[2].content[1].content))
    return between("\\begin{figure}[H]\\centering", { content[1], caption }, "\\end{figure}")
  elseif kind == "table" and content[2].classes[1] == "whole" then
    return between("\\begin{exhibit}", content, "\\end{exhibit}")
  elseif kind == "table" or kind == "listing" then
    content:insert(2, pandoc.RawBlock("latex", "\\nopagebreak"))
    return between("{\\small", content, "}")
  elseif kind == "provenance" then
    return between("\\nopagebreak{\\footnotesize\\raggedright", content, "}")
  elseif kind == "banner" then
    return between("{\\color{" .. div.classes[2] .. "}", content, "}")
  end
end

-- A character that the fonts lack is shown by its number.
function latex.Pandoc(doc)
  local seen, lines = {}, { read_beside("preamble.tex") }
  local function declare(element)
    for _, code in utf8.codes(element.text) do
      if code > 127 and not seen[code] then
        seen[code] = true
        table.insert(lines, ("\\unichar{%04X}{%s}{{[U+%04X]}}"):format(code, utf8.char(code), code))
      end
    end
  end
  doc:walk { Str = declare, Code = declare }
  doc.meta["header-includes"] = Blocks { pandoc.RawBlock("latex", table.concat(lines, "\n")) }
  doc.meta.geometry = doc.meta.geometry or "a4paper,margin=25mm"
  return doc
end

function Pandoc(doc)
  doc.meta.pagetitle = Inlines(stringify(doc.meta.title))
  if FORMAT ~= "latex" then doc = doc:walk { Div = number_caption } end
  return doc:walk(({ html = html, gfm = gfm, latex = latex })[FORMAT])
end
