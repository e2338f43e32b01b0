---- MODULE Gate ----
VARIABLES badge, escort
Init == badge = "none" /\ escort = "none"
MayEnter == badge = "staff" \/ escort = "guard"
Enter == MayEnter /\ UNCHANGED <<badge, escort>>
Next == Enter
====
