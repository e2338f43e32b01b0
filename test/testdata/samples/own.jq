logfmt | {action: .op, args: [.ticket | tonumber]}
