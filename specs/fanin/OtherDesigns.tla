---------------------------- MODULE OtherDesigns ----------------------------
(***************************************************************************)
(* Three simpler ways to carry messages. Each changes one guard of Fanin,  *)
(* and each fails on some graph.                                           *)
(***************************************************************************)
EXTENDS MCFanin

Design(MaySend(_), MayTake(_, _)) ==
    \/ \E c \in Name : \E o \in NextOutput(c), m \in NextMessage(c) : MaySend(o) /\ Send(o, m)
    \/ \E link \in Connection : \E m \in waiting[link] : MayTake(link[2], m) /\ Take(link, m)
    \/ \E c \in Name : \E v \in NextLine(c) : Write(c, v)
    \/ Finish

\* A goroutine carries each connection's message, and any of them may get there first.
PerConnectionNext == Design(HasRoom, LAMBDA i, m : TRUE)

\* All outputs feed one queue, which holds a message until its receivers have it.
\* An output that is connected to nothing does not use it.
OneQueueIsFree(o) == OutOf(o) # {} => \A link \in Connection : waiting[link] = {}
OneQueueNext == Design(OneQueueIsFree, IsOldest)

\* Only the senders to one input share such a queue.
FanInQueueIsFree(o) == \A link \in OutOf(o) : \A rival \in Into[link[2]] : waiting[rival] = {}
FanInQueueNext == Design(FanInQueueIsFree, IsOldest)
=============================================================================
