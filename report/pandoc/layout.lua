-- A pandoc filter that sets a report's divisions as HTML, as GitHub's Markdown or as LaTeX.
-- A "figure" holds an image and a caption; a "table" or a "listing" holds a caption and its matter.

local stringify = pandoc.utils.stringify
local Blocks, Inlines = pandoc.Blocks, pandoc.Inlines

-- A column with a longer cell than this is prose, and wraps.
local LONGEST_LABEL = 44

local alone = false -- Whether the document is one table, for somebody else's paper.

local numbered = false -- Whether its sections have numbers, and so may be referred to.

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
  local file = assert(io.open(PANDOC_SCRIPT_FILE:match(".*/") .. name, "rb"))
  local text = file:read("a")
  file:close()
  return text
end

local function demote(header)
  header.level = header.level + 1
  return header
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

-- The author's image is data, in which no script runs.
function html.Image(image)
  if image.classes[1] == "made" then return pandoc.RawInline("html", inline_svg(image.src)) end
  local kind = image.src:match("%a+$")
  local data = read_beside(image.src):gsub("%W", function(byte) return ("%%%02X"):format(byte:byte()) end)
  image.src = ("data:image/%s,%s"):format(({ svg = "svg+xml", jpg = "jpeg" })[kind] or kind, data)
  return image
end

-- The flag for MathML differs between versions of pandoc, and this option does not.
function html.Math(formula)
  local options = { html_math_method = "mathml", wrap_text = "wrap-none" }
  return pandoc.RawInline("html", pandoc.write(pandoc.Pandoc { pandoc.Plain { formula } }, "html", options))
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

local gfm = {}

local function anchor(element) return ('<a id="%s"></a>'):format(element.identifier:gsub('["<>]', "")) end

function gfm.Span(span)
  if span.identifier ~= "" then span.content:insert(1, pandoc.RawInline("html", anchor(span))) end
  return span.content
end

function gfm.Link(link)
  return link.classes[1] == "made" and link.content or pandoc.Link(link.content, link.target)
end

-- Some readers let a tag out of a code span, and a bar would end a table's cell.
function gfm.Code(code)
  if code.text:find("|") or code.text:find("<[^ =%d]") then return Inlines(code.text) end
end

function gfm.Image(image) return pandoc.Image(image.caption, image.src) end

function gfm.Header(header)
  local is_cited = header.identifier ~= "" and not header.identifier:find("^record%-") and numbered
  return is_cited and { pandoc.RawBlock("html", anchor(header)), demote(header) } or demote(header)
end

function gfm.Div(div)
  if div.identifier ~= "" then div.content:insert(1, pandoc.RawBlock("html", anchor(div))) end
  return div.content
end

-- pandoc would pad every cell to the length of the longest.
function gfm.Table(tbl)
  local text = pandoc.write(pandoc.Pandoc { tbl }, "gfm+tex_math_dollars", { wrap_text = "wrap-none" })
  return pandoc.RawBlock("markdown", (text:gsub("  +", " "):gsub("%-%-%-%-+([:|])", "---%1")))
end

function gfm.Pandoc(doc)
  if alone then return nil end
  local authors = doc.meta.author or {}
  if pandoc.utils.type(authors) == "Inlines" then authors = { authors } end
  if doc.meta.date then doc.blocks:insert(1, pandoc.Para(doc.meta.date)) end
  for i, author in ipairs(authors) do doc.blocks:insert(i, pandoc.Para(stringify(author))) end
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
  local marked = element.text:gsub(("[^ ]"):rep(24) .. "+", function(word)
    return (word:gsub(utf8.charpattern:rep(4), "%0\n"))
  end)
  for piece in marked:gmatch("[^\n]+") do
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
  local whole = alone or #rows <= (prose > 0 and 6 or MOST_ROWS_UNBROKEN)
  local name = alone and "tabular" or whole and "whole" or "longtable"
  if alone then types = types:gsub("P{(.-)}", "p{%1\\linewidth}") end
  local made = Inlines { tex(("\\begin{%s}{@{}%s@{}}\\toprule\n"):format(name, types)) }
  for number, row in ipairs(rows) do
    for i, cell in ipairs(row.cells) do
      made:extend(Inlines { tex(i > 1 and " & " or "{}") } .. pandoc.utils.blocks_to_inlines(cell.contents))
    end
    local rule = number == #tbl.head.rows and (whole and "\\midrule" or "\\midrule\\endhead")
    made:insert(tex(" \\\\" .. (rule or prose > 0 and number < #rows and "\\addlinespace[.3em]" or "") .. "\n"))
  end
  made:insert(tex("\\bottomrule\\end{" .. name .. "}"))
  return pandoc.Div(pandoc.Plain(made), { class = whole and "whole" or "long" })
end

-- A figure that the author has placed may float. A table would float past the long ones.
local function float(div, name, caption, matter)
  local line = pandoc.Plain(command("\\caption", caption.content[1].content))
  if div.identifier ~= "" then matter = pandoc.Div(matter, { id = div.identifier }) end
  local place = name == "figure" and div.classes:includes("placed") and "!htbp" or "H"
  return between(("\\begin{%s}[%s]\\centering"):format(name, place),
    name == "figure" and { matter, line } or { line, matter }, "\\end{" .. name .. "}")
end

function latex.Div(div)
  local kind, content = div.classes[1], div.content
  if kind == "figure" then
    return float(div, "figure", content[2], content[1])
  elseif kind == "table" and content[2].classes[1] == "whole" then
    return float(div, "table", content[1], content[2])
  elseif kind == "table" then
    -- A longtable counts itself.
    local line = pandoc.Plain(command("\\captionof{table}", content[1].content[1].content))
    div.content = between("{\\small", { line, pandoc.RawBlock("latex", "\\addtocounter{table}{-1}"), content[2] }, "}")
    return div
  elseif kind == "listing" then
    content:insert(2, pandoc.RawBlock("latex", "\\nopagebreak"))
    return between("{\\small", content, "}")
  elseif kind == "verdict" or kind == "sources" then
    return between("{\\small", content, "}\\setcounter{table}{0}")
  elseif kind == "abstract" then
    return between("\\begin{abstract}", content, "\\end{abstract}")
  elseif kind == "contents" then
    return pandoc.RawBlock("latex", "\\makeatletter{\\setcounter{tocdepth}{1}\\parskip=0pt\\def\\l@section{\\@dottedtocline{1}{0em}{1.5em}}\\tableofcontents}\\makeatother")
  elseif kind == "provenance" then
    return between("\\nopagebreak\\medskip{\\footnotesize\\raggedright", content, "}")
  elseif kind == "banner" then
    return between("{\\color{" .. div.classes[2] .. "}", content, "}")
  end
end

-- pandoc knows the TeX for Greek letters and mathematical signs. Any other is shown by its number.
local function stand_in(code)
  local formula = pandoc.read(("<math><mi>&#%d;</mi></math>"):format(code), "html").blocks[1]
  local name = formula and stringify(formula):match("^%s*(\\[%a{}]+)%s*$")
  return name and "\\ensuremath{" .. name .. "}" or ("{[U+%04X]}"):format(code)
end

function latex.Pandoc(doc)
  local seen, lines = {}, { read_beside("preamble.tex") }
  local function declare(element)
    for _, code in utf8.codes(element.text) do
      if code > 127 and not seen[code] then
        seen[code] = true
        table.insert(lines, ("\\unichar{%04X}{%s}{%s}"):format(code, utf8.char(code), stand_in(code)))
      end
    end
  end
  doc:walk { Str = declare, Code = declare, Math = declare }
  local own = doc.meta["header-includes"] or pandoc.List()
  if pandoc.utils.type(own) ~= "List" then own = { own } end
  doc.meta["header-includes"] = pandoc.List { Blocks { pandoc.RawBlock("latex", table.concat(lines, "\n")) } } .. own
  doc.meta.geometry = doc.meta.geometry or "a4paper,margin=25mm"
  return doc
end

function Pandoc(doc)
  if FORMAT == "html" then doc.meta.pagetitle = Inlines(stringify(doc.meta.title or "")) end
  alone, numbered = doc.meta.alone, doc.meta.numbersections
  return doc:walk(({ html = html, gfm = gfm, latex = latex })[FORMAT])
end
