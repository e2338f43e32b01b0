------------------------------- MODULE Fanin -------------------------------
(***************************************************************************)
(* The runtime as its traces show it. A send takes the next number, and a  *)
(* receiver takes the lowest number that was sent to it. An output has one *)
(* message under way at a time. Module Handoff shows that the runtime's    *)
(* smaller steps, with a gap between numbering a message and showing it,   *)
(* implement these.                                                        *)
(***************************************************************************)
EXTENDS Dataflow

VARIABLE waiting  \* waiting[link]: the set of messages under way there; at most one

vars == <<program, waiting>>

Init == ProgramInit /\ waiting = [link \in Connection |-> {}]

HasRoom(o) == \A link \in OutOf(o) : waiting[link] = {}

IsOldest(i, m) == \A link \in Into[i] : \A other \in waiting[link] : m.number <= other.number

Send(o, m) ==
    /\ HasRoom(o)
    /\ Sent(o, m)
    /\ waiting' = [link \in Connection |-> IF link[1] = o THEN {m} ELSE waiting[link]]

Take(link, m) ==
    /\ Received(link[2], m)
    /\ waiting' = [waiting EXCEPT ![link] = {}]

Receive(link, m) == IsOldest(link[2], m) /\ Take(link, m)

Write(c, v) == Written(c, v) /\ UNCHANGED waiting

\* The runtime found nothing left to run. Anywhere but in Done, that is a deadlock.
Finish == Done /\ UNCHANGED vars

Next ==
    \/ \E c \in Name : \E o \in NextOutput(c), m \in NextMessage(c) : Send(o, m)
    \/ \E link \in Connection : \E m \in waiting[link] : Receive(link, m)
    \/ \E c \in Name : \E v \in NextLine(c) : Write(c, v)
    \/ Finish

Spec     == Init /\ [][Next]_vars
FairSpec == Spec /\ WF_vars(Next)

-----------------------------------------------------------------------------
UnderWay(i) == UNION {{m.number : m \in waiting[link]} : link \in Into[i]}

NothingLost     == \A i \in Input : owed[i] \subseteq UnderWay(i)
NothingRepeated == \A i \in Input : UnderWay(i) \subseteq owed[i]

\* No promise of the runtime: it is what the program with two locks expects.
PrintsOneThenZero ==
    /\ printed \in {<<>>, <<1>>, <<1, 0>>}
    /\ Done => printed = <<1, 0>>
=============================================================================
