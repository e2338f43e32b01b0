-------------------------------- MODULE Desk --------------------------------
(* Clerks take tickets from a queue. Take lets a clerk hold too many.       *)
EXTENDS Naturals, Sequences, FiniteSets
CONSTANTS Clerk, Ticket
VARIABLES queue, holds, last

Init == queue = <<>> /\ holds = [c \in Clerk |-> {}] /\ last = [ticket |-> 0, done |-> FALSE]

Submit(t) ==
    /\ t > last.ticket
    /\ queue' = Append(queue, t)
    /\ last' = [ticket |-> t, done |-> FALSE]
    /\ UNCHANGED holds

Take(c, t) ==
    /\ queue # <<>> /\ t = Head(queue)
    /\ queue' = Tail(queue)
    /\ holds' = [holds EXCEPT ![c] = @ \cup {t}]
    /\ UNCHANGED last

Finish(c, t) ==
    /\ t \in holds[c]
    /\ holds' = [holds EXCEPT ![c] = @ \ {t}]
    /\ \/ t = last.ticket /\ last' = [last EXCEPT !.done = TRUE]
       \/ t # last.ticket /\ UNCHANGED last
    /\ UNCHANGED queue

Next == \E t \in Ticket : Submit(t) \/ \E c \in Clerk : Take(c, t) \/ Finish(c, t)

AtMostTwo == \A c \in Clerk : Cardinality(holds[c]) <= 2
QueueNeverShrinks == [][Len(queue') >= Len(queue)]_queue
=============================================================================
