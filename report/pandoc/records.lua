-- A pandoc filter that puts records where an outline names them, and adds the verdict.
-- It runs twice. First it prints what the outline asks for. gallai then writes answers.lua, in which
-- every text is data, and so none is taken for markup.

local Blocks, Inlines, Para = pandoc.Blocks, pandoc.Inlines, pandoc.Para

local answered = loadfile(PANDOC_SCRIPT_FILE:match(".*/") .. "answers.lua")
local report, asked = answered and answered(), 0

-- Gives nothing in the first run.
local function ask(kind, file, detail)
  asked = asked + 1
  if report then return report.answers[asked] end
  io.write(kind, "\0", file, "\0", detail or "", "\0")
end

local function file_of(target) return (target:gsub("%%(%x%x)", function(hex) return string.char(tonumber(hex, 16)) end)) end
local function names_records(target) return target:lower():find("%.jsonl?$") end

local function div(class, blocks, id) return pandoc.Div(blocks, { id = id, class = class }) end
local function caption(inlines) return div("caption", Para(inlines)) end
local function verbatim(lines) return pandoc.CodeBlock(table.concat(lines, "\n"), { class = "text" }) end

local function words(spans)
  local made = Inlines {}
  for _, span in ipairs(spans) do made:extend(span.code and { pandoc.Code(span.text) } or Inlines(span.text)) end
  return made
end

local function badge(status) return Inlines { pandoc.Span(pandoc.Strong(status.word), { class = "status " .. status.tone }) } end

-- Each column is a heading, and an alignment unless it is prose.
local function tabulate(columns, rows)
  local function cell(text) return { pandoc.Plain(Inlines(text)) } end
  local aligns, widths, headings = {}, {}, {}
  for i, column in ipairs(columns) do aligns[i], widths[i], headings[i] = "Align" .. (column[2] or "Default"), 0, cell(column[1]) end
  for i, row in ipairs(rows) do rows[i] = pandoc.List(row):map(cell) end
  return pandoc.utils.from_simple_table(pandoc.SimpleTable({}, aligns, widths, headings, rows))
end

-- Gives nothing for a figure that is left out.
local function block(data, own_caption)
  if data.words then return Para(words(data.words)) end
  local legend = caption(own_caption or Inlines(data.caption))
  if data.lines then return div("listing", { legend, verbatim(data.lines) }) end
  if data.rows then return div("table", { legend, tabulate(data.columns, data.rows) }) end
  if data.image then return div("figure", { Para(pandoc.Image({}, data.image, "", { class = "made" })), legend }) end
end

local function sections(list)
  local made = Blocks {}
  for _, section in ipairs(list) do
    local opening = report.questions and Inlines {} or badge(section.status) .. Inlines(FORMAT == "html" and " " or ". ")
    made:extend { div("heading", Para(words(section.title)), section.id), Para(opening .. words(section.finding)) }
    for _, each in ipairs(section.blocks) do made:extend { block(each) } end
    local source = Blocks { Para(Inlines(section.provenance)) }
    if section.command ~= "" then source:insert(1, verbatim { section.command }) end
    if not report.questions then made:insert(div("provenance", source)) end
  end
  return made
end

local fill = { traverse = "topdown" }

function fill.CodeBlock(code)
  if code.classes[1] == "records" then return sections(ask("sections", code.text) or {}), false end
end

function fill.Para(para)
  local image = para.content[1]
  if #para.content ~= 1 or image.t ~= "Image" or not names_records(image.src) then return nil end
  local own = #image.caption > 0 and image.caption:walk(fill) or nil
  local data = ask("exhibit", file_of(image.src), image.attributes.show)
  local made = data and block(data, own) or div("figure", { Para("[This figure is left out.]"), caption(own or {}) })
  made.identifier = image.identifier
  made.classes:insert("placed")
  return made, false
end
fill.Plain = fill.Para

function fill.Image(image)
  local name = not image.src:find("://") and ask("image", file_of(image.src))
  if not name or name == "" then return pandoc.Link(image.caption, image.src) end
  image.src = name
  return image
end

-- A link such as [result.checked](a.json) stands for that field.
function fill.Link(link)
  local parts = pandoc.List { "input", "params", "result", "run", "version", "finding" }
  local path = #link.content == 1 and link.content[1].t == "Str" and link.content[1].text
  if not path or not names_records(link.target) or not parts:includes(path:match("[^.]*")) then return nil end
  return pandoc.Span(words(ask("value", file_of(link.target), path) or {})), false
end

local function verdict()
  local made, rows = Blocks {}, {}
  for i, each in ipairs(report.findings) do
    local title = each.id and Inlines { pandoc.Link(words(each.title), "#" .. each.id, "", { class = "made" }) } or words(each.title)
    rows[i] = { badge(each.status), title .. Inlines(". ") .. words(each.finding) }
  end
  if #rows > 0 then
    made:insert(div("banner " .. report.findings[1].status.tone, Para(pandoc.Strong(Inlines("Verdict: " .. report.headline)))))
    made:insert(tabulate({ { "Status", "Left" }, { "Finding" } }, rows))
  end
  if report.left_out then made:insert(Para(Inlines(report.left_out))) end
  for _, remark in ipairs(report.missing) do made:insert(div("banner open", Para(Inlines(remark)))) end
  return div("verdict", made)
end

-- Records that share a machine and a version share a line on them.
local function sources()
  local rows, makers = {}, pandoc.List()
  for i, each in ipairs(report.sources) do
    if not makers:includes(each.maker) then makers:insert(each.maker) end
    rows[i] = { each.name, badge(each.status), words(each.command) }
  end
  return div("sources", { Para(Inlines(table.concat(makers, " "))), tabulate({ { "Record", "Left" }, { "Status", "Left" }, { "Command" } }, rows) })
end

function Pandoc(doc)
  doc = doc:walk(fill)
  if doc.meta.bibliography or doc.meta.references then ask("citations", "") end
  if not report then
    io.write("\n"):flush()
    os.exit(true)
  end
  if report.alone then return pandoc.Pandoc({ tabulate(report.alone.columns, report.alone.rows) }, { alone = true }) end
  doc.blocks:insert(1, verdict())
  for _, list in ipairs(report.appended or {}) do doc.blocks:insert(div("appended", sections(list))) end
  if report.sources and not report.questions then doc.blocks:insert(sources()) end
  doc.meta["given-title"], doc.meta.questions = report.title and Inlines(report.title), report.questions
  return doc
end
