"""Questions of law, answered directly or by a plan, on the same events, gateway and output check as the court."""
