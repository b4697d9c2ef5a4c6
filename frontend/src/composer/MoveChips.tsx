import * as Popover from "@radix-ui/react-popover";
import { Command } from "cmdk";
import { Plus, ScanText, X } from "lucide-react";
import { useState } from "react";
import type { Chip } from "../api/types";
import { mainTagOf } from "../preferences/language";
import { useWords } from "../preferences/words";
import { Button } from "../ui/Button";
import { grouped, keyOf, without } from "./chips";
import type { Speech } from "./useSpeech";

const hasEveryWord = (_: string, search: string, [label = ""]: string[] = []) =>
  Number(search.split(/\s+/).every((word) => label.toLowerCase().includes(word.toLowerCase())));

type PickerProps = { offered: Chip[]; onPick: (chip: Chip) => void };

function MovePicker({ offered, onPick }: PickerProps) {
  const t = useWords("composer");
  const [open, setOpen] = useState(false);
  return (
    <Popover.Root open={open} onOpenChange={setOpen}>
      <Popover.Trigger asChild>
        <Button look="quiet small" icon={Plus}>
          {t.addMove}
        </Button>
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          className="popover picker"
          side="top"
          align="start"
          sideOffset={6}
          collisionPadding={8}
          aria-label={t.addMove}
        >
          <Command label={t.search} filter={hasEveryWord}>
            <Command.Input placeholder={t.search} />
            <Command.List label={t.moves}>
              <Command.Empty>{t.noMatch}</Command.Empty>
              {grouped(offered).map(([group, chips]) => (
                <Command.Group key={group} heading={<span className="eyebrow">{t.groups[group]}</span>}>
                  {chips.map((chip) => (
                    <Command.Item
                      key={keyOf(chip)}
                      value={keyOf(chip)}
                      keywords={[chip.label ?? ""]}
                      lang={mainTagOf(chip.label ?? "")}
                      data-move={chip.kind}
                      onSelect={() => {
                        onPick(chip);
                        setOpen(false);
                      }}
                    >
                      {chip.label}
                    </Command.Item>
                  ))}
                </Command.Group>
              ))}
            </Command.List>
          </Command>
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}

type Props = {
  speech: Speech;
  offered: Chip[];
  /** An appearance and the like need make no move. */
  formality: boolean;
};

export function MoveChips({ speech, offered, formality }: Props) {
  const t = useWords("composer");
  const { moves, written, current } = speech;
  return (
    <fieldset className="row chips" aria-label={t.moves} aria-busy={written && !current}>
      {moves.length > 0 && (
        <span className="muted">{speech.careful && !speech.closelyRead ? t.firstReading : t.readAs}</span>
      )}
      {moves.map((chip, at) => (
        <span key={at} className={`chip ${chip.kind === "concede" ? "warn" : "info"}`} data-move={chip.kind}>
          <span lang={mainTagOf(chip.label ?? "")} title={chip.words ?? undefined}>
            {chip.label}
          </span>
          <button type="button" aria-label={t.remove({ label: chip.label ?? "" })} onClick={() => speech.remove(chip)}>
            <X />
          </button>
        </span>
      ))}
      {moves.length === 0 && written && current && !formality && <span className="muted">{t.noMoves}</span>}
      <MovePicker offered={without(offered, moves)} onPick={speech.add} />
      {speech.careful && written && !speech.closelyRead && (
        <Button look="quiet small" icon={ScanText} disabled={speech.readingClosely} onClick={speech.readClosely}>
          {t.readClosely}
        </Button>
      )}
    </fieldset>
  );
}
