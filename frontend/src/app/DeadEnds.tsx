import { Link } from "react-router";
import { Button } from "../ui/Button";
import { Page } from "../ui/Page";
import { useCommon } from "../ui/words";
import { useWords } from "./words";

export function Missing() {
  const t = useWords();
  const common = useCommon();
  return (
    <Page title={t.missing} lead={t.missingLead}>
      <p>
        <Link to="/" className="button primary">
          {common.home}
        </Link>
      </p>
    </Page>
  );
}

export function Broken() {
  const t = useWords();
  return (
    <Page title={t.broken} lead={t.brokenLead}>
      <p>
        <Button look="primary" onClick={() => location.reload()}>
          {t.reload}
        </Button>
      </p>
    </Page>
  );
}
