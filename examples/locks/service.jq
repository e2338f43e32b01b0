if   .msg == "lock granted"  then {action: "Grant", args: [.client]}
elif .msg == "lock released" then {action: "Release", args: [.client]}
elif .msg == "lock busy"     then {action: "UNCHANGED", state: {holder: .owner}}
else empty end
