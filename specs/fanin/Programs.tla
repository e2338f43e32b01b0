------------------------------ MODULE Programs ------------------------------
(***************************************************************************)
(* The graphs that TLC explores: those of `cluster sim fanin`, reduced.    *)
(***************************************************************************)
EXTENDS TLC

LOCAL Plain(kind)           == [kind |-> kind, holds |-> <<>>]
LOCAL Holding(kind, values) == [kind |-> kind, holds |-> values]
LOCAL Wire(from, output, to, input) == << <<from, output>>, <<to, input>> >>

\* Two senders to one receiver.
MergeComponents ==
    [left |-> Holding("emit", <<1, 2>>), right |-> Holding("emit", <<3, 4>>), print |-> Plain("println")]
MergeConnections ==
    {Wire("left", "out", "print", "in"), Wire("right", "out", "print", "in")}

\* Two stages in a row.
PipelineComponents ==
    [source |-> Holding("emit", <<1, 2, 3>>), stage |-> Plain("pass"), print |-> Plain("println")]
PipelineConnections ==
    {Wire("source", "out", "stage", "in"), Wire("stage", "out", "print", "in")}

\* A receiver that is one of its own senders. Only the 2 goes round.
LoopComponents ==
    [source |-> Holding("emit", <<2, 0, 0>>), count |-> Plain("countdown"), print |-> Plain("println")]
LoopConnections ==
    {Wire("source", "out", "count", "in"), Wire("count", "again", "count", "in"), Wire("count", "out", "print", "in")}

\* Two senders, each to the same two receivers.
CrossComponents ==
    [left |-> Holding("emit", <<1, 2>>), right |-> Holding("emit", <<3>>), stage |-> Plain("pass"), print |-> Plain("println")]
CrossConnections ==
    {Wire(from, "out", to, "in") : from \in {"left", "right"}, to \in {"stage", "print"}}

\* If releases one of two locks for each item of a list, and both feed one Println.
LOCAL LocksAfter(iterator) ==
    "list"            :> Holding("emit", << <<TRUE, FALSE>> >>) @@
    "each/items"      :> Plain(iterator) @@
    "each/body/if"    :> Plain("if") @@
    "each/body/one"   :> Holding("lock", <<1>>) @@
    "each/body/zero"  :> Holding("lock", <<0>>) @@
    "each/body/print" :> Plain("println")

LocksComponents == LocksAfter("iterate")
LocksConnections ==
    {Wire("list", "out", "each/items", "in"),
     Wire("each/items", "item", "each/body/if", "in"),
     Wire("each/body/if", "then", "each/body/one", "in"),
     Wire("each/body/if", "else", "each/body/zero", "in"),
     Wire("each/body/one", "out", "each/body/print", "in"),
     Wire("each/body/zero", "out", "each/body/print", "in")}

\* The same inside For: the next item goes in when the last has been printed.
PacedLocksComponents  == LocksAfter("step")
PacedLocksConnections == LocksConnections \cup {Wire("each/body/print", "out", "each/items", "next")}
=============================================================================
