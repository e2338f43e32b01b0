------------------------- MODULE MCOverlappingViews -------------------------
EXTENDS OverlappingViews, MCMembership

CONSTANT Suspects   \* those whom a QUIT may exclude

Lead(n) ==
    \/ Recover(n)
    \/ \E m \in net : Order(n, m) \/ \E excluded \in SUBSET Suspects : Admit(n, m, view[n].members \ excluded)

Apply(n, m) == Skip(n, m) \/ ChangeView(n, m)
Early == Prompt(Accept, Apply) \/ \E n \in Proc : \E g \in DOMAIN promised[n] : Leave(n, g)

Scheduled == IF ENABLED Early THEN Early ELSE Free(Accept, Lead)
ScheduledSpec == Init /\ [][Scheduled]_vars
=============================================================================
