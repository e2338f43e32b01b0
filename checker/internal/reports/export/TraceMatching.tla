--------------------------- MODULE TraceMatching ---------------------------
(***************************************************************************)
(* What it means for a trace to match, whatever the spec.  Module Trace    *)
(* has the events.                                                         *)
(*                                                                         *)
(* Nat, Int and Seq are not used here, since a model may replace them.     *)
(***************************************************************************)
EXTENDS Integers, Sequences, FiniteSets, TLC

\* Ends the run with an error, which is no verdict.
Fail(why) == IF PrintT(why) THEN CHOOSE none \in {} : TRUE ELSE FALSE

Has(record, field) == field \in DOMAIN record

-----------------------------------------------------------------------------
(* TLC fails when it compares values of two kinds, where a pattern must    *)
(* simply not match.  So a value's kind is read off the way TLC prints it. *)

Opening(v) == SubSeq(ToString(v), 1, 1)

Spells(v, characters) == LET text == ToString(v) IN \E i \in 1..Len(text) : SubSeq(text, i, i) \in characters

IsString(v) == Opening(v) = "\""

IsFunction(v) == Opening(v) \in {"<", "[", "("}

IsSet(v) ==
    CASE Opening(v) = "{"             -> TRUE
      [] IsString(v) \/ IsFunction(v) -> FALSE
      [] OTHER -> ToString(v) \in {"Nat", "Int", "STRING"} \/ Spells(v, {".", " ", "("})

IsInteger(v) ==
    /\ Opening(v) \in {"-", "0", "1", "2", "3", "4", "5", "6", "7", "8", "9"}
    /\ ~Spells(v, {"."})

IsSequence(v) == IsFunction(v) /\ (Opening(v) = "<" \/ DOMAIN v = {})

HasSize(S, n) == IsFiniteSet(S) /\ Cardinality(S) = n

-----------------------------------------------------------------------------
(* Whether each i can have a member of options[i] to itself.  `seat' gives *)
(* the members so far.  Shift searches outward from the indices I for a    *)
(* free member, and on its way back each index on the path moves over.     *)

RECURSIVE Shift(_, _, _, _)
Shift(options, seat, I, seen) ==
    LET near == UNION {options[i] : i \in I} \ seen
        free == near \ {seat[i] : i \in DOMAIN seat}
        rest == IF free # {} THEN [seat |-> seat, left |-> free]
                ELSE Shift(options, seat, {i \in DOMAIN seat : seat[i] \in near}, seen \cup near)
    IN  IF near = {} THEN [seat |-> seat, left |-> {}]
        ELSE IF rest.left = {} THEN rest
        ELSE LET member == CHOOSE m \in rest.left : TRUE
                 mover == CHOOSE i \in I : member \in options[i]
             IN  [seat |-> (mover :> member) @@ rest.seat,
                  left |-> IF mover \in DOMAIN seat THEN {seat[mover]} ELSE {member}]

\* By halves, to spare Java's stack.
RECURSIVE SeatAll(_, _, _, _)
SeatAll(options, seat, low, high) ==
    LET middle == (low + high) \div 2
    IN  IF low = high THEN Shift(options, seat, {low}, {}).seat
        ELSE LET half == SeatAll(options, seat, low, middle)
             IN  IF DOMAIN half = 1..middle THEN SeatAll(options, half, middle + 1, high) ELSE half

PairOff(patterns, members, Suits(_, _)) ==
    LET n == Len(patterns)
        options == TLCEval([i \in 1..n |-> TLCEval({m \in members : Suits(patterns[i], m)})])
    IN  /\ HasSize(members, n)
        /\ n > 0 => DOMAIN SeatAll(options, <<>>, 1, n) = 1..n

-----------------------------------------------------------------------------
(* A pattern is a record, whose field tells its form.  In [is |-> "c1",    *)
(* or |-> "c1"], `or' is how another reading prints: the model value of    *)
(* that name, or the integer that a key spells.                            *)

Anything == [any |-> TRUE]

RECURSIVE Matches(_, _)
Matches(p, v) ==
    LET keys == IF IsSet(v) THEN v ELSE DOMAIN v
        asTuple(ps) == IsSequence(v) /\ DOMAIN v = 1..Len(ps) /\ \A i \in DOMAIN ps : Matches(ps[i], v[i])
        asSet(ps) == IsSet(v) /\ PairOff(ps, v, LAMBDA q, m : Matches(q, m))
    IN  CASE Has(p, "any")   -> p.any
          [] Has(p, "is")    -> IF IsString(v) THEN IsString(p.is) /\ v = p.is
                                ELSE ToString(v) = IF Has(p, "or") THEN p.or ELSE ToString(p.is)
          [] Has(p, "unit")  -> ToString(v) \in {ToString(<<>>), ToString([tag |-> "UNIT"]), ToString("U_OF_UNIT")}
          [] Has(p, "with")  -> /\ IsFunction(v)
                                /\ \A i \in DOMAIN p.with :
                                     LET named == {k \in DOMAIN v : Matches(p.with[i][1], k)}
                                     IN  named # {} /\ \A k \in named : Matches(p.with[i][2], v[k])
          [] Has(p, "array") -> asTuple(p.array) \/ asSet(p.array)
          [] Has(p, "tuple") -> asTuple(p.tuple)
          [] Has(p, "set")   -> asSet(p.set)
          [] Has(p, "map")   -> /\ IsFunction(v)
                                /\ PairOff(p.map, DOMAIN v, LAMBDA q, k : Matches(q[1], k) /\ Matches(q[2], v[k]))
          [] Has(p, "len")   -> (IsSet(v) \/ IsFunction(v)) /\ HasSize(keys, p.len)
          [] Has(p, "has")   -> /\ IsSet(v) \/ IsFunction(v)
                                /\ \A i \in DOMAIN p.has : \E k \in keys : Matches(p.has[i], k)
          [] Has(p, "items") -> /\ IsFunction(v)
                                /\ \A i \in DOMAIN p.items : \E k \in DOMAIN v : Matches(p.items[i], v[k])
          [] Has(p, "all")   -> \A i \in DOMAIN p.all : Matches(p.all[i], v)

Arg(event, i) == IF Has(event, "args") THEN event.args[i] ELSE Anything

Says(event, variable) == IF Has(event.state, variable) THEN event.state[variable] ELSE Anything

\* Within an action TLC would try both sides of each \/ in Matches.  `= TRUE' makes it one test.
Fits(p, v) == Matches(p, v) = TRUE

Listing(event, field) == IF Has(event, field) THEN event[field] ELSE <<>>

\* The event with each of its actions.
Alternatives(event) ==
    IF Has(event, "anyOf") THEN [i \in DOMAIN event.anyOf |-> [event EXCEPT !.action = event.anyOf[i]]] ELSE <<event>>

\* A hidden step is an event that says nothing.
Unlogged == [state |-> <<>>]

-----------------------------------------------------------------------------
(* TLC has no way to say that SOME behaviour exists, so it keeps count in  *)
(* registers, which need a breadth-first search by one worker.             *)

Matched == 901  \* the most events that any behaviour has matched
Deepest == 902  \* the length of the longest behaviour
Skipped == 903  \* a set that could not be tried in full, or ""

ClearRegisters(none) == TLCSet(Matched, none) /\ TLCSet(Deepest, 0) /\ TLCSet(Skipped, "")

\* A position says how many events of each log, and of all, are done, and how many hidden steps came since.
\* Once an event's via steps have begun, it also says how many there were, and for which log.
Start(logs) == [done |-> [l \in DOMAIN logs |-> 0], events |-> 0, hidden |-> 0, via |-> 0, log |-> 0]

Coming(logs, at, l) == logs[l][at.done[l] + 1]

Ready(logs, at) ==
    {l \in DOMAIN logs :
        /\ at.via > 0 => at.log = l
        /\ at.done[l] < Len(logs[l])
        /\ LET event == Coming(logs, at, l)
           IN  Has(event, "after") => \A k \in DOMAIN logs : at.done[k] >= event.after[k]}

AfterEvent(at, l) == [at EXCEPT !.done[l] = @ + 1, !.events = @ + 1, !.hidden = 0, !.via = 0, !.log = 0]

AfterVia(at, l, most) == IF at.via < most THEN {[at EXCEPT !.via = @ + 1, !.log = l]} ELSE {}

LooksBefore(at, event) == at.via = 0 /\ Has(event, "before")

AfterHidden(at, most) == IF at.hidden < most /\ at.via = 0 THEN {[at EXCEPT !.hidden = @ + 1]} ELSE {}

\* Notes that a behaviour has come this far, and tells whether the search must go on.
Reached(at, total) ==
    /\ at.events > TLCGet(Matched) => TLCSet(Matched, at.events)
    /\ TLCSet(Deepest, TLCGet("level"))
    /\ TLCGet(Matched) < total

(* The sentinel is a path beside the behaviours.  Once it is two steps     *)
(* longer than the longest, TLC has seen them all.  If none has matched    *)
(* every event, the path ends in a state that breaks the invariant.        *)

Sentinel == [sentinel |-> 1]

OnBehaviour(at) == Has(at, "done")

AfterSentinel(at, total) ==
    CASE ~Has(at, "sentinel") \/ TLCGet(Matched) = total -> {}
      [] at.sentinel <= TLCGet(Deepest) + 1 -> {[sentinel |-> at.sentinel + 1]}
      [] TLCGet(Skipped) # "" -> Fail("No verdict: TLC cannot list " \o TLCGet(Skipped) \o ", and an event does not give the value")
      [] OTHER -> {[matched |-> IF TLCGet(Matched) < 0 THEN 0 ELSE TLCGet(Matched), of |-> total]}

NotRejected(at) == ~Has(at, "matched")

-----------------------------------------------------------------------------
(* Where the spec picks from a set too large to list, the candidates come  *)
(* from the event.  A guess has the values that were found, and is         *)
(* complete if no other will do.  The spec still has to hold of each.      *)

Exactly(S) == [found |-> S, complete |-> TRUE]
Unknown == [found |-> {}, complete |-> FALSE]
Provided(condition) == IF condition THEN Unknown ELSE Exactly({})

Either(a, b) == [found |-> a.found \cup b.found, complete |-> a.complete /\ b.complete]
Both(a, b) == IF a.complete THEN a ELSE IF b.complete THEN b ELSE Either(a, b)

Some(guess, S, name) ==
    IF guess.complete \/ TLCSet(Skipped, name) THEN {v \in guess.found : v \in S} ELSE {}

\* For a place where a missing candidate could make a step possible.
Every(guess, S, name) ==
    IF guess.complete THEN Some(guess, S, name) ELSE Fail("No verdict: TLC cannot list " \o name)

\* A target is a pattern, or one value.
Value(v) == [value |-> v]

Listed(p) == CASE Has(p, "array") -> p.array [] Has(p, "tuple") -> p.tuple [] Has(p, "set") -> p.set

IsList(p) == Has(p, "array") \/ Has(p, "tuple") \/ Has(p, "set")

\* The target for f[key], given the one for the function f.
RECURSIVE At(_, _)
At(p, key) ==
    LET entry(pairs, unique) ==
            LET I == {i \in DOMAIN pairs : Matches(pairs[i][1], key)}
            IN  IF I = {} \/ (unique /\ Cardinality(I) > 1) THEN Anything ELSE pairs[CHOOSE i \in I : TRUE][2]
    IN  CASE Has(p, "value") -> IF key \in DOMAIN p.value THEN Value(p.value[key]) ELSE Anything
          [] Has(p, "with")  -> entry(p.with, FALSE)
          [] Has(p, "map")   -> entry(p.map, TRUE)
          [] Has(p, "all")   -> [all |-> [i \in DOMAIN p.all |-> At(p.all[i], key)]]
          [] Has(p, "is") \/ Has(p, "set") -> [any |-> FALSE]
          [] IsList(p)       -> IF IsInteger(key) /\ key \in DOMAIN Listed(p) THEN Listed(p)[key] ELSE Anything
          [] OTHER           -> Anything

\* The target for n, given the one for `sign * n + offset'.
RECURSIVE Undo(_, _, _)
Undo(p, sign, offset) ==
    CASE Has(p, "value") -> Value(sign * (p.value - offset))
      [] Has(p, "is")    -> IF IsInteger(p.is) THEN Value(sign * (p.is - offset)) ELSE [any |-> FALSE]
      [] Has(p, "all")   -> [all |-> [i \in DOMAIN p.all |-> Undo(p.all[i], sign, offset)]]
      [] OTHER           -> Anything

\* The functions that take, for each of the keys K, a value that its guess has found.
RECURSIVE Combinations(_, _)
Combinations(guesses, K) ==
    IF K = {} THEN {<<>>}
    ELSE LET k == CHOOSE k \in K : TRUE
         IN  {(k :> v) @@ f : v \in guesses[k].found, f \in Combinations(guesses, K \ {k})}

\* The values that meet a target, among those of a shape: the outline of a large set.
RECURSIVE Readings(_, _)
Readings(p, shape) ==
    LET each(q, shapes) ==
            LET guesses == TLCEval([k \in DOMAIN shapes |-> Readings(At(q, k), shapes[k])])
            IN  [found |-> Combinations(guesses, DOMAIN shapes),
                 complete |-> \/ \A k \in DOMAIN shapes : guesses[k].complete
                              \/ \E k \in DOMAIN shapes : guesses[k].complete /\ guesses[k].found = {}]
        items(inner) == each([tuple |-> Listed(p)], [i \in DOMAIN Listed(p) |-> inner])
        scalar(fits) == IF Has(p, "is") /\ fits THEN Exactly({p.is}) ELSE Exactly({})
    IN  CASE Has(p, "value")        -> Exactly({p.value})
          [] Has(p, "all")          -> Both(Readings(p.all[1], shape),
                                            IF Len(p.all) > 1 THEN Readings([all |-> Tail(p.all)], shape) ELSE Unknown)
          [] Has(shape, "listed")   -> Exactly({v \in shape.listed : Matches(p, v)})
          [] Has(shape, "either")   -> Either(Readings(p, shape.either[1]), Readings(p, shape.either[2]))
          [] Has(p, "any")          -> Provided(p.any)
          [] Has(shape, "integers") -> scalar(IsInteger(p.is))
          [] Has(shape, "strings")  -> scalar(IsString(p.is))
          [] Has(shape, "each")     -> each(p, shape.each)
          [] Has(shape, "unknown")  -> Unknown
          [] Has(p, "is")           -> Exactly({})
          [] IsList(p)              -> IF Has(shape, "sequences") THEN items(shape.sequences)
                                       ELSE [items(shape.subsets) EXCEPT !.found = {{s[i] : i \in DOMAIN s} : s \in @}]
          [] Has(p, "map") /\ p.map = <<>> -> Exactly(IF Has(shape, "sequences") THEN {<<>>} ELSE {})
          [] Has(p, "len") /\ p.len = 0    -> Exactly(IF Has(shape, "sequences") THEN {<<>>} ELSE {{}})
          [] OTHER                  -> Unknown
=============================================================================
