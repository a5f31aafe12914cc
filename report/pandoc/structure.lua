-- A pandoc filter that gives a report its title and its levels, numbers its parts, and resolves the
-- references to them. What is left of its citations is for citeproc.

local stringify = pandoc.utils.stringify
local Blocks, Inlines = pandoc.Blocks, pandoc.Inlines

local labels = {} -- What a reference to each says, such as "Figure 2".

-- A lone heading of the first level is the title, unless the metadata have one.
local function take_title(doc)
  local firsts = {}
  for i, block in ipairs(doc.blocks) do
    if block.t == "Header" and block.level == 1 then table.insert(firsts, i) end
  end
  if #firsts ~= 1 or doc.meta.title then return doc end
  doc.meta.title = doc.blocks:remove(firsts[1]).content
  return doc:walk { Header = function(header)
    header.level = header.level - 1
    return header
  end }
end

-- A record's section stands one level below the author's last heading.
local function head_sections(doc)
  local level = 0
  return doc:walk {
    traverse = "topdown",
    Header = function(header) level = header.level end,
    Div = function(div)
      if div.classes[1] == "appended" then level = 0 end
      if div.classes[1] ~= "heading" then return nil end
      return pandoc.Header(level + 1, div.content[1].content, div.identifier), false
    end,
  }
end

local function caption_of(inlines) return pandoc.Div(pandoc.Para(inlines), { class = "caption" }) end

-- The author's figures and tables take the shape of those from records.
local exhibits = {}

function exhibits.Para(para)
  local image = para.content[1]
  if #para.content ~= 1 or image.t ~= "Image" or #image.caption == 0 then return nil end
  local label = image.identifier
  image.identifier = ""
  return pandoc.Div({ pandoc.Para { image }, caption_of(image.caption) }, { id = label, class = "figure placed" }), false
end

-- Older versions of pandoc leave the label at the end of the caption.
function exhibits.Table(tbl)
  local caption = pandoc.utils.blocks_to_inlines(tbl.caption.long)
  if #caption == 0 then return nil end
  local label = stringify(caption[#caption]):match("^{#(.*)}$")
  if label then caption:remove() end
  label, tbl.identifier, tbl.caption = label or tbl.identifier, "", { long = {} }
  return pandoc.Div({ caption_of(caption), tbl }, { id = label, class = "table placed" }), false
end

-- Of bare TeX, formulas are kept and macros have been applied. The rest is text.
local function bare_tex(raw)
  if raw.format ~= "tex" then return nil end
  if raw.text:find("^\\%a*newcommand") or raw.text:find("^\\def\\") then return {} end
  local name, formula = raw.text:match("^\\begin{(%a+)%*?}(.*)\\end")
  local inlines = Inlines(raw.text)
  if name == "equation" then inlines = { pandoc.Math("DisplayMath", formula) } end
  if name == "align" then inlines = { pandoc.Math("DisplayMath", "\\begin{aligned}" .. formula .. "\\end{aligned}") } end
  return raw.t == "RawBlock" and pandoc.Para(inlines) or inlines
end

local counts = { Figure = 0, Table = 0, Equation = 0 }

-- A formula has a number if a label such as {#name} follows it.
local function number_formulas(inlines)
  for i, formula in ipairs(inlines) do
    local after = formula.t == "Math" and (inlines[i + 1] and inlines[i + 1].t == "Space" and i + 2 or i + 1)
    local label = after and inlines[after] and stringify(inlines[after]):match("^{#(.*)}$")
    if label then
      counts.Equation = counts.Equation + 1
      labels[label] = "(" .. counts.Equation .. ")"
      formula.text = formula.text .. "\\qquad" .. labels[label]
      inlines[i], inlines[after] = pandoc.Span(formula, { id = label }), pandoc.Str("")
    end
  end
  return inlines
end

local function number_exhibit(div)
  local kind = ({ figure = "Figure", table = "Table" })[div.classes[1]]
  if not kind then return nil end
  counts[kind] = counts[kind] + 1
  labels[div.identifier] = kind .. "\u{a0}" .. counts[kind]
  if FORMAT == "latex" then return nil end -- It counts alike.
  local caption = div.content[kind == "Figure" and 2 or 1].content[1]
  caption.content = Inlines { pandoc.Strong(kind .. " " .. counts[kind] .. "."), pandoc.Space() } .. caption.content
  return div
end

-- From a heading of the class "appendix" on, the sections have letters. Gives the contents too.
local function number_sections(doc)
  local path, lettered, contents = { 0, 0, 0 }, false, {}
  doc = doc:walk { Header = function(header)
    local function list() table.insert(contents, pandoc.Plain(pandoc.Link(header.content, "#" .. header.identifier))) end
    if header.classes:includes("unnumbered") and header.level == 1 then
      list()
      return { pandoc.RawBlock("latex", "\\placefloats"), header }
    end
    if header.level > #path or header.classes:includes("unnumbered") then return nil end
    local blocks = Blocks {}
    if header.classes:includes("appendix") and not lettered then
      path[1], lettered = 0, true
      blocks:insert(pandoc.RawBlock("latex", "\\placefloats\\appendix"))
    end
    path[header.level] = path[header.level] + 1
    for level = header.level + 1, #path do path[level] = 0 end
    local number = table.concat(path, ".", 1, header.level):gsub("^%d+", function(first)
      return lettered and string.char(64 + first) or first
    end)
    labels[header.identifier] = (lettered and "Appendix\u{a0}" or "Section\u{a0}") .. number
    if FORMAT ~= "latex" then header.content = Inlines { pandoc.Str(number), pandoc.Space() } .. header.content end
    if header.level == 1 then list() end
    return blocks .. { header }
  end }
  doc.meta.numbersections = true
  return doc, pandoc.Div({ pandoc.Para(pandoc.Strong("Contents")), pandoc.BulletList(contents) }, { class = "contents" })
end

local function refer(cite)
  local links = Inlines {}
  for _, each in ipairs(cite.citations) do
    if not labels[each.id] then return nil end
    if #links > 0 then links:extend { pandoc.Str(","), pandoc.Space() } end
    links:insert(pandoc.Link(labels[each.id], "#" .. each.id))
  end
  return links
end

-- A paper ends with its references, unless it places them itself, and then with its records.
local function end_paper(doc)
  local sources, has_references = doc.blocks:remove(), false
  doc:walk { Div = function(div) has_references = has_references or div.identifier == "refs" end }
  if (doc.meta.bibliography or doc.meta.references) and not has_references then
    if doc.blocks[#doc.blocks].t ~= "Header" then doc.blocks:insert(pandoc.Header(1, "References", { id = "references", class = "unnumbered" })) end
    doc.blocks:insert(pandoc.Div({}, { id = "refs" }))
  end
  doc.blocks:extend { pandoc.Header(1, "The records", { id = "the-records", class = "unnumbered" }), sources }
end

function Pandoc(doc)
  if doc.meta.alone then return nil end
  local is_paper = doc.blocks[#doc.blocks].t == "Div" and doc.blocks[#doc.blocks].classes[1] == "sources"
  doc = head_sections(take_title(doc))
  doc.blocks = doc.blocks:walk { RawInline = bare_tex, RawBlock = bare_tex }
  if doc.meta.questions then
    doc = doc:walk { Div = function(div) return div.classes[1] == "solution" and {} or nil end }
  end
  exhibits.traverse = "topdown"
  doc = doc:walk(exhibits):walk { Inlines = number_formulas }:walk { Div = number_exhibit }
  if is_paper then end_paper(doc) end

  local front, contents = Blocks {}, nil
  if is_paper or doc.meta.toc then doc, contents = number_sections(doc) end
  if doc.meta.abstract then
    local text = doc.meta.abstract
    front:insert(pandoc.Div(pandoc.utils.type(text) == "Blocks" and text or pandoc.Para(text), { class = "abstract" }))
  end
  if doc.meta.toc then front:insert(contents) end
  for i, block in ipairs(front) do doc.blocks:insert(1 + i, block) end
  doc.meta.abstract, doc.meta.toc = nil, nil
  doc.meta.title = doc.meta["given-title"] or doc.meta.title or Inlines(doc.meta.questions and "Questions" or "gallai report")
  doc.meta["link-citations"] = true
  return doc:walk { Cite = refer }
end
