from tourney.bloodbowl import Coach, usual_answer


class Idle(Coach):
    patience: int = 1

    def decide(self, state, question):
        return usual_answer(state, question).because("resting")
