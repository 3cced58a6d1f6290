from kb.language import remembering
from kb.language.remembering import Remembered, gathered


def test_each_word_is_worked_out_once_and_results_follow_the_text():
    asked = []
    letters = Remembered(lambda word: asked.append(word) or tuple(word))
    assert gathered(letters, ["ox", "", "a", "ox"]) == ["o", "x", "a", "o", "x"]
    assert asked == ["ox", "", "a"]


def test_endless_new_words_do_not_fill_the_memory(monkeypatch):
    monkeypatch.setattr(remembering, "_MOST_WORDS", 3)
    lengths = Remembered(len)
    assert [lengths["o" * size] for size in range(10)] == list(range(10))
    assert len(lengths) <= 3
