import { ArrowLeft } from "lucide-react";
import { Link } from "react-router";
import { useCommon } from "../ui/words";
import { paths } from "./paths";

export function BackToCourt({ branch }: { branch: string }) {
  return (
    <Link className="button" to={paths.branch(branch)}>
      <ArrowLeft />
      {useCommon().toCourtroom}
    </Link>
  );
}
