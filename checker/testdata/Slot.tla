---- MODULE Slot ----
\* A slot that is free or held, as Quint's translation to TLA+ writes a sum type.
EXTENDS Integers, Variants
CONSTANT Owner
VARIABLES slot, turns
Free == Variant("Free", [tag |-> "UNIT"])

Init == slot = Free /\ turns = 0
take == slot = Free /\ slot' = Variant("Held", Owner) /\ turns' = turns + 1
give == VariantTag(slot) = "Held" /\ slot' = Free /\ UNCHANGED turns
Next == take \/ give
====
