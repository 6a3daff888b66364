"""A short tour for a notebook. Jupytext and VS Code open each `# %%` as a cell."""

# %% A reply is a dict, and shows as a table.
import cardodds

cardodds.equity(["AhKd", "QQ+,AK"], board="9s5d2c")

# %% Ranges show as grids: here, heads-up push/fold at ten big blinds.
blinds = cardodds.pushfold([10, 10])
blinds  # noqa: B018

# %% `rows` gives flat rows, as `pandas.DataFrame(hands)` takes them.
hands = cardodds.rows(blinds, "hands")
closest = min(hands, key=lambda row: abs(row["gain"]))
print(f"The closest choice is {closest['hand']}, {closest['spot']}.")

# %% What should the first player bet on this river?
cardodds.solve(["AA,33", "QQ"], "Kd9h7c4s2d", pot=10, stack=10)

# %% A deck is a list's text or its path.
cardodds.deck_report("24 Mountain\n4 Lightning Bolt\n32 Raging Goblin")
