-- A pandoc filter that gives a report its title, and its records' headings their levels.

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

function Pandoc(doc)
  doc = head_sections(take_title(doc))
  doc.meta.title = doc.meta["given-title"] or doc.meta.title or pandoc.Inlines("gallai report")
  return doc
end
