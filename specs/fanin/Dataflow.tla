------------------------------ MODULE Dataflow ------------------------------
(***************************************************************************)
(* What components do, and what any way of carrying their messages must    *)
(* promise. How a message travels is left to the modules that extend this  *)
(* one. Composites are left out: the graph is already reduced.             *)
(***************************************************************************)
EXTENDS Naturals, Sequences

CONSTANTS
    Component,  \* name |-> [kind |-> a kind of Reaction, holds |-> a sequence of values]
    Connection  \* a set of <<output, input>>; a port is <<component's name, port's name>>

VARIABLES
    todo,     \* todo[c]: what c does before it reads its port "in" again
    printed,  \* everything that Println components have written
    counter,  \* the number of the latest message
    owed,     \* history: owed[i] has the numbers sent to input i and not yet received
    latest    \* history: latest[i] is the number that input i received last

program == <<todo, printed, counter, owed, latest>>

Name  == DOMAIN Component
Input == {link[2] : link \in Connection}

Into[i \in Input] == {link \in Connection : link[2] = i}
OutOf(o)          == {link \in Connection : link[1] = o}

-----------------------------------------------------------------------------
(* Components *)

SendOp(port, v) == [op |-> "send", port |-> port, value |-> v]
WriteOp(v)      == [op |-> "write", value |-> v]
AwaitOp(port)   == [op |-> "await", port |-> port]

SendEach(port, list) == [k \in 1..Len(list) |-> SendOp(port, list[k])]

SendEachAndAwait(list) ==
    [k \in 1..(2 * Len(list)) |->
        IF k % 2 = 1 THEN SendOp("item", list[(k + 1) \div 2]) ELSE AwaitOp("next")]

\* What c does about the value v on its port "in". An "emit" has no input.
Reaction(c, v) ==
    LET kind == Component[c].kind IN
    CASE kind = "pass"      -> <<SendOp("out", v)>>
      [] kind = "println"   -> <<WriteOp(v), SendOp("out", v)>>
      [] kind = "if"        -> <<SendOp(IF v THEN "then" ELSE "else", v)>>
      [] kind = "lock"      -> SendEach("out", Component[c].holds)
      [] kind = "countdown" -> <<IF v > 0 THEN SendOp("again", v - 1) ELSE SendOp("out", v)>>
      [] kind = "iterate"   -> SendEach("item", v)
      [] kind = "step"      -> Append(SendEachAndAwait(v), SendOp("out", v))

About(c, op) == todo[c] # <<>> /\ Head(todo[c]).op = op

\* The output that c sends on next, and the message it would send: one of each, or none.
NextOutput(c)  == IF About(c, "send") THEN {<<c, Head(todo[c]).port>>} ELSE {}
NextMessage(c) == IF About(c, "send") THEN {[number |-> counter + 1, value |-> Head(todo[c]).value]} ELSE {}
NextLine(c)    == IF About(c, "write") THEN {Head(todo[c]).value} ELSE {}

Reading(i) ==
    IF todo[i[1]] = <<>> THEN i[2] = "in" ELSE Head(todo[i[1]]) = AwaitOp(i[2])

ProgramInit ==
    /\ todo = [c \in Name |-> IF Component[c].kind = "emit" THEN SendEach("out", Component[c].holds) ELSE <<>>]
    /\ printed = <<>>
    /\ counter = 0
    /\ owed = [i \in Input |-> {}]
    /\ latest = [i \in Input |-> 0]

Sent(o, m) ==
    /\ todo' = [todo EXCEPT ![o[1]] = Tail(@)]
    /\ counter' = m.number
    /\ owed' = [i \in Input |-> IF <<o, i>> \in Connection THEN owed[i] \cup {m.number} ELSE owed[i]]
    /\ UNCHANGED <<printed, latest>>

Received(i, m) ==
    /\ Reading(i)
    /\ todo' = [todo EXCEPT ![i[1]] = IF @ = <<>> THEN Reaction(i[1], m.value) ELSE Tail(@)]
    /\ owed' = [owed EXCEPT ![i] = @ \ {m.number}]
    /\ latest' = [latest EXCEPT ![i] = m.number]
    /\ UNCHANGED <<printed, counter>>

Written(c, v) ==
    /\ todo' = [todo EXCEPT ![c] = Tail(@)]
    /\ printed' = Append(printed, v)
    /\ UNCHANGED <<counter, owed, latest>>

Done ==
    /\ \A c \in Name : todo[c] = <<>>
    /\ \A i \in Input : owed[i] = {}

-----------------------------------------------------------------------------
(* Promises *)

\* No receiver has passed over an older message.
InSendOrder == \A i \in Input : \A n \in owed[i] : latest[i] < n

Terminates == <>Done
=============================================================================
