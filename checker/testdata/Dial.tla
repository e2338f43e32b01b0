---- MODULE Dial ----
EXTENDS Integers, Sequences
VARIABLE digits
Init == digits = <<>>
Turn(d) == digits' = Append(digits, d)
Code == LET upTo[i \in 0..Len(digits)] == IF i = 0 THEN 0 ELSE (upTo[i - 1] * 17 + digits[i]) % 1009 IN upTo[Len(digits)]
Open(n) == Code = n /\ UNCHANGED digits
Count(n) == Len(digits) = n /\ UNCHANGED digits
Next == (\E d \in 0..9 : Turn(d)) \/ \E n \in Int : Open(n) \/ Count(n)
====
