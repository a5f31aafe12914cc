import Lean.Data.Json.Parser
import Lean.Data.Json.FromToJson.Basic
import Gallai.Checker

/-! # Reading a record of `gallai solve geography --certificate --json`

Nothing here is proved. Only the fields that are known to mean the game `Wins` are let through, so
the record of any variant is refused, including those that gallai may learn later.
-/

namespace Gallai.Reader
open Lean

/-- The field `name` of an object. -/
def field (α : Type) [FromJson α] (json : Json) (name : String) : Except String α := do
  let .ok value := json.getObjVal? name | throw s!"the record has no \"{name}\""
  (fromJson? value).mapError fun _ => s!"the record's \"{name}\" is malformed"

/-- Refuses a record whose `part` has any field but the `free` ones, and the `fixed` ones with those
values. -/
def onlyFields (record : Json) (part : String) (free : List String)
    (fixed : List (String × Json) := []) : Except String Unit := do
  let .obj fields ← field Json record part | throw s!"the record's \"{part}\" is malformed"
  for (name, value) in fields do
    unless free.contains name || fixed.contains (name, value) do
      throw s!"the proof covers only every start of the plain game, not this {repr name} in {part}"

/-- The record, if it is of every start of undirected vertex geography, and has a certificate. -/
def readRecord (text : String) : Except String Json := do
  let record ← (Json.parse text).mapError (s!"it is not one JSON record: {·}")
  let (schema, kind) := (← field Nat record "schema", ← field String record "kind")
  unless schema = 1 do throw s!"the record has schema {schema}, and this checker reads schema 1"
  unless kind = "solve.geography" do throw s!"the record is of {repr kind}, not \"solve.geography\""
  onlyFields record "params" ["method", "algorithm", "reading"]
    (fixed := [("rule", "vertex"), ("misere", false), ("directed", false)])
  if ((record.getObjValD "result").getObjValD "certificate").isNull then
    throw "the record has no certificate: solve with --certificate"
  onlyFields record "result" ["outcomes", "matching_size", "certificate"]
  pure record

def readResult (record : Json) : Except String Result := do
  let result ← field Json record "result"
  let certificate ← field Json result "certificate"
  pure {
    outcomes := (← field String result "outcomes").toList.toArray
    matchingSize := ← field _ result "matching_size"
    matching := ← field _ certificate "matching"
    barrier := ← field _ certificate "barrier"
    blossoms := ← field _ certificate "blossoms"
    forest := ← field _ certificate "forest" }

/-- The hash of a pair that records use, as in core/random.hpp. -/
def mix (a b : UInt64) : UInt64 :=
  let spread (x : UInt64) :=
    let x := (x ^^^ (x >>> 30)) * 0xBF58476D1CE4E5B9
    let x := (x ^^^ (x >>> 27)) * 0x94D049BB133111EB
    x ^^^ (x >>> 31)
  spread (spread (a + 0x9E3779B97F4A7C15) + b)

/-- Compares the record's `input` with the graph. Soundness does not need this. It catches the
record of another graph, and a file that gallai and `readGraph` read differently. -/
def compareInput (record : Json) (input : EdgeList) : Except String Unit := do
  let described ← field Json record "input"
  let edges := Std.HashSet.ofList (input.edges.map fun (u, v) => (min u v, max u v))
  let hash := edges.fold (init := 0) fun sum (u, v) => sum + mix u.toUInt64 v.toUInt64
  let count := edges.fold (init := 0) fun count (u, v) => if u = v then count else count + 1
  let digest := (mix input.n.toUInt64 hash).toBitVec.toHex
  let expected := [("vertices", toJson input.n), ("edges", toJson count), ("digest", toJson digest)]
  for (name, actual) in expected do
    unless (← field Json described name) == actual do
      throw s!"the record is of another graph: its \"{name}\" differs"

end Gallai.Reader
