import { Link } from "react-router";
import { useWords } from "../preferences/words";
import { Button } from "../ui/Button";
import { Page } from "../ui/Page";

export function Missing({ why }: { why?: string }) {
  const t = useWords("app");
  const common = useWords("common");
  return (
    <Page title={t.missing} lead={why ?? t.missingLead}>
      <p>
        <Link to="/" className="button primary">
          {common.home}
        </Link>
      </p>
    </Page>
  );
}

export function Broken() {
  const t = useWords("app");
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
