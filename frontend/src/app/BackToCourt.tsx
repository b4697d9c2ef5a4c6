import { ArrowLeft } from "lucide-react";
import { Link } from "react-router";
import { useWords } from "../preferences/words";
import { paths } from "./paths";

export function BackToCourt({ branch }: { branch: string }) {
  return (
    <Link className="button" to={paths.branch(branch)}>
      <ArrowLeft />
      {useWords("common").toCourtroom}
    </Link>
  );
}
