------------------------------ MODULE Handoff ------------------------------
(***************************************************************************)
(* Delivery as impl/fanin does it, one access to shared memory a step.     *)
(*                                                                         *)
(* A sender waits for room, announces a message on each of its links,      *)
(* takes a number, and puts a copy for each link in its channel. A         *)
(* receiver looks at its links until it has seen all of them without news, *)
(* and then delivers the oldest message it holds. An announcement that it  *)
(* missed came after it took that message, and so gets a higher number.    *)
(*                                                                         *)
(* Left out: how a goroutine that has nothing to do sleeps and is woken.   *)
(***************************************************************************)
EXTENDS Dataflow, FiniteSets

CONSTANT WaitsForAnnounced  \* FALSE: a receiver sorts only what it can see

VARIABLES
    announced,  \* the links with a message under way, or about to be
    early,      \* those among them whose message has no number yet
    numbered,   \* numbered[o]: the copies that have a number and are not visible yet
    channel,    \* channel[o]: the visible copies
    held,       \* held[link]: the set of copies fetched and not delivered; at most one
    quiet       \* quiet[i]: the links seen without news since the last fetch

sender   == <<early, numbered>>
receiver == <<held, quiet>>
vars     == <<program, announced, channel, sender, receiver>>

Output == {link[1] : link \in Connection}

Init ==
    /\ ProgramInit
    /\ announced = {}
    /\ early = {}
    /\ numbered = [o \in Output |-> <<>>]
    /\ channel = [o \in Output |-> <<>>]
    /\ held = [link \in Connection |-> {}]
    /\ quiet = [i \in Input |-> {}]

\* A component does nothing else until all its copies are visible.
Publishing(c) == \E o \in Output : o[1] = c /\ numbered[o] # <<>>

HasRoom(o) == OutOf(o) \cap announced \subseteq early

Announce(o, link) ==
    /\ HasRoom(o)
    /\ link \notin announced
    /\ announced' = announced \cup {link}
    /\ early' = early \cup {link}
    /\ UNCHANGED <<program, channel, numbered, receiver>>

Number(o, m) ==
    /\ OutOf(o) \subseteq early
    /\ Sent(o, m)
    /\ early' = early \ OutOf(o)
    /\ numbered' = [p \in Output |-> IF p = o THEN [k \in 1..Cardinality(OutOf(o)) |-> m] ELSE numbered[p]]
    /\ UNCHANGED <<announced, channel, receiver>>

Publish(o) ==
    /\ numbered[o] # <<>>
    /\ channel' = [channel EXCEPT ![o] = Append(@, Head(numbered[o]))]
    /\ numbered' = [numbered EXCEPT ![o] = Tail(@)]
    /\ UNCHANGED <<program, announced, early, receiver>>

Unfetched == {link \in announced : held[link] = {}}

HasNews(link) == link \in Unfetched /\ (WaitsForAnnounced \/ channel[link[1]] # <<>>)

Fetch(link) ==
    /\ link \in Unfetched
    /\ channel[link[1]] # <<>>
    /\ held' = [held EXCEPT ![link] = {Head(channel[link[1]])}]
    /\ channel' = [channel EXCEPT ![link[1]] = Tail(@)]
    /\ quiet' = [quiet EXCEPT ![link[2]] = {}]
    /\ UNCHANGED <<program, announced, sender>>

Look(link) ==
    /\ ~HasNews(link)
    /\ quiet' = [quiet EXCEPT ![link[2]] = @ \cup {link}]
    /\ UNCHANGED <<program, announced, channel, sender, held>>

Deliver(link, m) ==
    LET i == link[2] IN
    /\ quiet[i] = Into[i]
    /\ \A rival \in Into[i] : \A other \in held[rival] : m.number <= other.number
    /\ Received(i, m)
    /\ held' = [held EXCEPT ![link] = {}]
    /\ quiet' = [quiet EXCEPT ![i] = {}]
    /\ announced' = announced \ {link}
    /\ UNCHANGED <<channel, sender>>

Write(c, v) == Written(c, v) /\ UNCHANGED <<announced, channel, sender, receiver>>

Act(c) ==
    \/ \E o \in NextOutput(c) :
        \/ \E link \in OutOf(o) : Announce(o, link)
        \/ \E m \in NextMessage(c) : Number(o, m)
    \/ \E i \in Input :
        /\ i[1] = c /\ Reading(i)
        /\ \E link \in Into[i] :
            \/ Fetch(link)
            \/ link \notin quiet[i] /\ Look(link)
            \/ \E m \in held[link] : Deliver(link, m)
    \/ \E v \in NextLine(c) : Write(c, v)

Next ==
    \/ \E c \in Name : ~Publishing(c) /\ Act(c)
    \/ \E o \in Output : Publish(o)
    \/ Done /\ UNCHANGED vars

Spec == Init /\ [][Next]_vars

-----------------------------------------------------------------------------
Copies(o) == numbered[o] \o channel[o]

\* Each receiver that has not fetched its copy finds exactly one.
OneCopyEach ==
    \A o \in Output : Len(Copies(o)) = Cardinality(OutOf(o) \cap (Unfetched \ early))

Waiting(link) ==
    IF link \in Unfetched \ early THEN {Head(Copies(link[1]))} ELSE held[link]

Runtime == INSTANCE Fanin WITH waiting <- [link \in Connection |-> Waiting(link)]

ImplementsFanin == Runtime!Spec
=============================================================================
