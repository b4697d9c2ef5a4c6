# How a passage is introduced when a statement is judged against it.
agreed: "The parties have stipulated:"
exhibit: "{label}, the {title}, says:"
testimony: "{name} testified:"
exchange: '{name} was asked, "{question}" {name} answered, "{answer}"'
role: "{name}: {role}."
