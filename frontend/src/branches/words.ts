import { dictionary } from "../preferences/language";

export const useWords = dictionary(
  {
    branches: "Branches",
    main: "Main line",
    unnamed: (keep: number) => (keep ? `Fork after #${keep}` : "Fresh start"),
    after: (keep: number) => (keep ? `after #${keep}` : "from the start"),
    outcomes: {
      won: "Won",
      lost: "Lost",
      settled: "Settled",
      paused: "Paused",
      open: "In progress",
    },
    rename: "Rename this branch",
    name: "Name",
    compare: "Compare branches",
    hint: "Fork from any turn to try another line and compare the two.",
    fork: "Fork",
    forkTitle: "Try another line",
    forkLead: (keep: number) =>
      `${keep ? `The new branch keeps the record through #${keep}` : "The new branch starts afresh"}. This one stays as it is.`,
    namePlaceholder: "What will you try? (optional)",
    takeOver: "Let my assistant speak for me",
  },
  {
    branches: "分支",
    main: "主线",
    unnamed: (keep) => (keep ? `#${keep} 之后的分支` : "从头开始"),
    after: (keep) => (keep ? `自 #${keep} 之后` : "自开庭起"),
    outcomes: { won: "胜诉", lost: "败诉", settled: "调解", paused: "已暂停", open: "进行中" },
    rename: "重命名此分支",
    name: "名称",
    compare: "对比分支",
    hint: "可从任意一轮建立分支，换一种思路再作对比。",
    fork: "建立分支",
    forkTitle: "换一种思路",
    forkLead: (keep) => `${keep ? `新分支保留截至 #${keep} 的笔录` : "新分支从头开始"}，当前分支保持不变。`,
    namePlaceholder: "这次打算怎么打？（选填）",
    takeOver: "由助理代我发言",
  },
);
