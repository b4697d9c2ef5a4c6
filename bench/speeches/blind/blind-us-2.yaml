format: moot-case/2
id: blind-us-2
title: Larkspur Dental Supply v. Varga
procedure: us-civil-bench
event_date: 2024-03-03
hearing_date: 2025-06-09
parties:
  - {id: larkspur, name: Larkspur Dental Supply, role: plaintiff, pleading: "Miles Varga copied Larkspur's secret pricing file and used it to take its customers."}
  - {id: varga, name: Miles Varga, role: defendant, pleading: "The prices were known in the trade and poorly guarded. Varga never used the file, and customers left over late deliveries."}
claims:
  - id: trade-secret
    title: Misappropriation of a trade secret
    by: larkspur
    against: [varga]
    amount: 120000
    elements:
      - {id: secret, statement: The information in Larkspur's pricing file was not generally known in the trade.}
      - {id: measures, statement: Larkspur took reasonable steps to protect the pricing file.}
      - {id: use, statement: Miles Varga took the pricing file and used it to compete with Larkspur.}
      - {id: harm, statement: Larkspur lost profits because of Miles Varga's conduct.}
agreed:
  - Miles Varga was a salesman at Larkspur for six years.
  - Varga resigned on March 4, 2024, and joined Crestline Medical on March 18, 2024.
  - Nine dental clinics moved from Larkspur to Crestline by June 2024.
exhibits:
  - {id: nda, label: Exhibit 1, party: larkspur, title: Confidentiality agreement, stipulated: true, text: "Miles Varga agrees to keep customer prices confidential and to return all company files when he leaves. Signed February 5, 2018."}
  - {id: forensic, label: Exhibit 2, party: larkspur, title: Forensic report, stipulated: true, text: "On March 3, 2024, at 11:42 p.m., Varga's account copied the pricing file to a USB drive. The file covers 340 clinics. No copy of the file was found on Crestline's computers."}
  - {id: email, label: Exhibit A, party: varga, title: Email from Oakmont Dental, stipulated: true, text: "February 12, 2024. To Larkspur. This is the third late shipment this winter. We are looking for another supplier."}
witnesses:
  - id: chen
    name: Priya Raman
    party: larkspur
    role: President of Larkspur
    statement:
      - I am the president of Larkspur. The pricing file shows each clinic's discount and our profit margin. We never publish the margins. It took us ten years to build the file.
      - The file is protected by a password. Only seven employees have access. The file is not marked confidential.
      - Crestline's bids to the nine clinics were each exactly two percent below our prices. Losing those clinics cost us $120,000 in profit. We had shipping delays that winter.
  - id: miles
    name: Miles Varga
    party: varga
    role: The defendant
    statement:
      - I copied the file to check my final commissions. I never opened it after I resigned. I threw the drive away in April.
      - The sales team shared one password. It was written on a whiteboard in the office. Nobody asked me to return anything when I left.
      - Clinics routinely show their invoices to competing salesmen. I based my bids on the invoices that the clinics showed me. I kept no copies of those invoices.
