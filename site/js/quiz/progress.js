// What the quiz remembers, in this browser and for both languages: marks, and unfinished rounds.
/* global page */
/* exported progress */

const STORAGE_KEY = `quiz ${page.root}`;

const progress = {
  /** By ruling: `known`, its `topic`, and the `time` of the mark. */
  marks: new Map(),
  /** By choice of family or topic: the `ids` asked, and the `results` so far. */
  rounds: new Map(),
  isSaved: true,

  read() {
    if (!this.isSaved) return;
    try {
      const { marks = [], rounds = [] } = JSON.parse(localStorage.getItem(STORAGE_KEY)) ?? {};
      this.marks = new Map(marks.filter(([, mark]) => typeof mark.known === "boolean"));
      this.rounds = new Map(rounds.filter(([, round]) => [round.ids, round.results].every(Array.isArray)));
    } catch (error) {
      console.warn(error);
    }
  },

  /** Reads first, since another tab may have marked something. */
  update(change) {
    this.read();
    change(this);
    try {
      localStorage.setItem(STORAGE_KEY, JSON.stringify({ marks: [...this.marks], rounds: [...this.rounds] }));
      this.isSaved = true;
    } catch (error) {
      console.warn(error);
      this.isSaved = false;
    }
  },
};
