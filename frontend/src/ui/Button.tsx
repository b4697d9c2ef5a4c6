import type { LucideIcon } from "lucide-react";
import type { ComponentProps } from "react";

type Props = ComponentProps<"button"> & { icon?: LucideIcon; look?: string };

export function Button({ icon: Icon, look = "", children, ...rest }: Props) {
  return (
    <button type="button" className={`button ${look}`} {...rest}>
      {Icon && <Icon />}
      {children}
    </button>
  );
}

export function IconButton({ label, ...rest }: Props & { icon: LucideIcon; label: string }) {
  return <Button look="quiet icon" aria-label={label} title={label} {...rest} />;
}
