// Runs in the page, where a random user needs no round trip for each action.

/** Takes `count` random actions, and tries Undo and Redo on the way. Returns what it did. */
export async function wander({ seed, count, texts }) {
  let state = seed;
  const below = (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  const oneOf = (items) => items[below(items.length)];
  const pause = () => new Promise((resolve) => setTimeout(resolve));
  const game = () => {
    const { board, games } = JSON.parse(sessionStorage.ninefold);
    return { id: board.game, ...games[board.game].history };
  };
  const isBusy = () =>
    /Working|Reading…|Looking…|Going through|Setting up|Fetching/.test(document.body.textContent);
  const settle = async () => {
    do await pause();
    while (isBusy());
  };
  const usable = (selector) => {
    const all = (document.querySelector("dialog[open]") ?? document).querySelectorAll(selector);
    return [...all].filter((element) => element.checkVisibility());
  };
  const press = (key, modifiers) => {
    const event = new KeyboardEvent("keydown", { key, bubbles: true, ...modifiers });
    (document.activeElement.closest("[role=grid] *") ?? document.body).dispatchEvent(event);
  };
  const set = (control, value, event) => {
    Object.assign(control ?? {}, { value }).dispatchEvent?.(new Event(event, { bubbles: true }));
  };

  // These leave the page, or take seconds. A new puzzle is not seeded.
  const AVOIDED =
    /^(Open|Photo|Import|Download|Print…|Send…|Export (all|CSV)|Copy|Compare|Pick one|Next puzzle|A whole|Autoplay)/;
  const KEYS = [
    ..."0123456789123456789acdmddhhhqsnnb?xvfeutgliyr",
    "Delete",
    "Enter",
    "Escape",
    "ArrowLeft",
    "ArrowDown",
  ];
  const click = () => {
    const buttons = usable("button, input[type=checkbox], summary");
    oneOf(buttons.filter((one) => !AVOIDED.test(one.ariaLabel ?? one.textContent)))?.click();
  };
  const choose = () => {
    const menu = oneOf([...usable("select"), undefined]);
    set(menu, menu && below(menu.length), "change");
  };
  const key = () => press(oneOf(KEYS));
  const select = () => {
    const cell = oneOf([...usable("[role=gridcell]"), undefined]);
    cell?.focus();
    cell?.click();
  };
  const paste = () => set(usable("textarea")[0], oneOf(texts), "input");
  const undo = () => press("z", { ctrlKey: true, shiftKey: below(3) === 0 });
  const leave = () => usable(".to-puzzle, .dialog-head button")[0]?.click();
  const actions = [
    click,
    click,
    click,
    key,
    key,
    key,
    key,
    select,
    select,
    choose,
    paste,
    undo,
    leave,
  ];

  const tally = { changes: 0, undone: 0, walks: 0 };
  for (let done = 0; done < count; done++) {
    const [action, before] = [oneOf(actions), game()];
    action();
    await settle();
    const after = game();
    const hasChanged = after.present !== before.present;
    tally.changes += hasChanged;
    tally.walks += !!document.querySelector(".following");
    const isSolver = !document.querySelector("dialog[open], .lab, .map, .studying");
    // In a game that is resumed, Undo takes back its own last move.
    const isResumed = after.id !== before.id && after.past;
    if (hasChanged && !isResumed && action !== undo && action !== click && isSolver) {
      for (const [shiftKey, expected] of [
        [false, before.present],
        [true, after.present],
      ]) {
        press("z", { ctrlKey: true, shiftKey });
        await settle();
        if (game().present !== expected) {
          throw new Error(
            `Seed ${seed}, action ${done}: expected ${expected}, got ${game().present}`,
          );
        }
      }
      tally.undone += 1;
    }
  }
  while (document.querySelector("dialog[open], .lab, .map, .studying")) {
    leave();
    await settle();
  }
  return tally;
}
