---------------------------- MODULE MCJoinInPlace ----------------------------
EXTENDS JoinInPlace, MCMembership

Lead(n) == Recover(n) \/ \E m \in net : Order(n, m) \/ Admit(n, m)
Early == Prompt(Accept, AddMember) \/ \E n \in Proc : view[n].id > 0 /\ Canvass(n) /\ net' # net

Scheduled == IF ENABLED Early THEN Early ELSE Free(Accept, Lead)
ScheduledSpec == Init /\ [][Scheduled]_vars
=============================================================================
